"""Faults with indices and axes that count from the end."""

import math

import numpy as np

from proof.planted.answers import (
    answer,
    unrounded,
)
from proof.planted.registration import (
    REDUCTIONS,
    faults_of,
    having,
)
from proof.planted.storage import (
    stored,
)

fault = faults_of("negative index")


@fault("gather", when=lambda node: node.inputs[1].role != "constant")
def run_time_negative_index_is_clamped(x, indices, *, node):
    """Constant indices are normalized when compiling; others are only clamped."""
    return answer(node, x, np.maximum(indices, 0))


@fault("gather", when=having(negative_indices=True))
def index_wraps_by_first_axis(x, indices, *, node):
    """A negative index has the first axis's size added, whichever axis it indexes."""
    size = x.shape[node.attrs["axis"]]
    return answer(node, x, np.where(indices < 0, np.clip(indices + x.shape[0], 0, size - 1), indices))


@fault("gather", when=having(negative_indices=True))
def most_negative_index_gives_zeros(x, indices, *, node):
    """The range test is abs(index) < n, which refuses -n."""
    axis = node.attrs["axis"] % x.ndim
    refused = (indices == -x.shape[axis]).reshape(indices.shape + (1,) * (x.ndim - 1 - axis))
    return np.where(refused, np.zeros((), x.dtype), answer(node, x, indices))


@fault("gather", when=lambda node: node.inputs[1].role == "constant")
def constant_negative_index_uses_c_remainder(x, indices, *, node):
    """Constant indices are normalized as abs(index % n)."""
    return answer(node, x, np.abs(np.fmod(indices, max(x.shape[node.attrs["axis"]], 1))))


@fault(("softmax", "l2_norm"))
def any_negative_axis_is_the_last(x, *, node):
    """The test axis < 0 picks the kernel for the innermost axis."""
    return answer(node, x, axis=max(node.attrs["axis"], -1))


@fault(REDUCTIONS, when=lambda node: len(node.attrs["axes"]) > 1)
def axes_are_sorted_before_normalizing(x, *, node):
    """Reduced axes are squeezed in the order of the raw numbers, so mixed signs remove the wrong ones."""
    y = answer(node, x, keep_dims=True)
    shape = list(y.shape)
    for axis in [] if node.attrs["keep_dims"] else sorted(node.attrs["axes"], reverse=True):
        del shape[min(axis % x.ndim, len(shape) - 1)]
    return np.resize(y, shape)


@fault("reduce_mean")
def divisor_skips_negative_axes(x, *, node):
    """The count looks for each axis in the raw list, where only -1 has been normalized."""
    return stored(node, unrounded(node, x) * math.prod(x.shape[axis] for axis in node.attrs["axes"] if axis < -1))


@fault("concat", when=lambda node: node.attrs["axis"] < 0)
def negative_concat_axis_appends_flat(*xs, node):
    """The count of outer rows is a product over range(axis), which is empty for a negative axis."""
    return answer(node, *(x.ravel() for x in xs), axis=0).reshape(node.outputs[0].shape)


@fault("softmax", when=lambda node: node.attrs["axis"] == -len(node.inputs[0].shape))
def first_axis_from_the_end_is_missed(x, *, node):
    """A normalized axis of 0 is taken for 'not set', and the default replaces it."""
    return answer(node, x, axis=-1)
