"""Functions of one number."""

import numpy as np

from opcert_reference.formats import Array


def exp(x: Array) -> Array:
    return np.asarray(np.exp(x))


def rsqrt(x: Array) -> Array:
    return np.asarray(1 / np.sqrt(x))


def floor(x: Array) -> Array:
    return np.asarray(np.floor(x))
