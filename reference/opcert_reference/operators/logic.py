"""Comparisons."""

import numpy as np

from opcert_reference.formats import Array


def equal(a: Array, b: Array) -> Array:
    return np.asarray(a == b, np.int64)


def greater(a: Array, b: Array) -> Array:
    return np.asarray(a > b, np.int64)
