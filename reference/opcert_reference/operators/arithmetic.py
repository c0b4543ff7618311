"""Elementwise arithmetic, with NumPy broadcasting."""

import numpy as np

from opcert_reference.formats import Array, Format, Integer


def add(a: Array, b: Array) -> Array:
    return np.asarray(a + b)


def sub(a: Array, b: Array) -> Array:
    return np.asarray(a - b)


def mul(a: Array, b: Array) -> Array:
    return np.asarray(a * b)


def div(a: Array, b: Array, *, out: Format) -> Array:
    return np.asarray((a - np.fmod(a, b)) // b if isinstance(out, Integer) else a / b)


def div_domain(a: Array, b: Array, *, out: Format) -> tuple[Array, Array]:
    """The least integer over -1 is undefined."""
    if not isinstance(out, Integer):
        return a, b
    meets = b == -1 if a.shape == b.shape else (b == -1).any()
    return np.where((a == out.min) & meets, a + 1, a), b


def maximum(a: Array, b: Array) -> Array:
    return np.asarray(np.maximum(a, b))


def minimum(a: Array, b: Array) -> Array:
    return np.asarray(np.minimum(a, b))
