"""Functions of one number."""

import math
from collections.abc import Callable

import numpy as np

from opcert_reference.formats import Array


def abs(x: Array) -> Array:
    return np.asarray(np.abs(x))


def neg(x: Array) -> Array:
    return np.asarray(-x)


def sign(x: Array) -> Array:
    return np.asarray(np.sign(x))


def sign_by_comparing(x: Array) -> Array:
    return np.select([x > 0, x < 0], [1, -1])


def exp(x: Array) -> Array:
    return np.asarray(np.exp(x))


def log(x: Array) -> Array:
    return np.asarray(np.log(x))


def sin(x: Array) -> Array:
    return np.asarray(np.sin(x))


def cos(x: Array) -> Array:
    return np.asarray(np.cos(x))


def erf(x: Array) -> Array:
    return _each(math.erf, x)


def erfc(x: Array) -> Array:
    return _each(math.erfc, x)


def sqrt(x: Array) -> Array:
    return np.asarray(np.sqrt(x))


def rsqrt(x: Array) -> Array:
    return np.asarray(1 / np.sqrt(x))


def reciprocal(x: Array) -> Array:
    return np.asarray(1 / x)


def square(x: Array) -> Array:
    return np.asarray(x * x)


def floor(x: Array) -> Array:
    return np.asarray(np.floor(x))


def ceil(x: Array) -> Array:
    return np.asarray(np.ceil(x))


def round(x: Array, *, ties_away: bool) -> Array:
    return np.where(ties_away & (np.abs(x - np.trunc(x)) == 0.5), x + np.sign(x) / 2, np.rint(x))


def _each(function: Callable[[float], float], x: Array) -> Array:
    """NumPy has no error function."""
    return np.fromiter(map(function, np.ravel(x).tolist()), np.float64, np.size(x)).reshape(np.shape(x))
