"""Activation functions."""

import numpy as np

from opcert_reference.formats import Array, clip


def relu(x: Array) -> Array:
    return np.asarray(np.maximum(x, 0))


def clamp(x: Array, *, min: float, max: float) -> Array:
    if min > max:
        raise ValueError("min is above max")
    return clip(x, min, max).astype(x.dtype)


def sigmoid(x: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-x)))
