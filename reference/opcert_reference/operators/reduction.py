"""Reductions over axes."""

import math

import numpy as np

from opcert_reference.formats import Array


def reduce_sum(x: Array, *, axes: tuple[int, ...], keep_dims: bool) -> Array:
    return np.asarray(x.sum(axes, keepdims=keep_dims))


def reduce_mean(x: Array, *, axes: tuple[int, ...], keep_dims: bool) -> Array:
    return np.asarray(reduce_sum(x, axes=axes, keep_dims=keep_dims) / math.prod(x.shape[axis] for axis in axes))
