"""Faults of range, shape and rank."""

import numpy as np

from proof.planted.answers import answer
from proof.planted.registration import HALVES, faults_of
from proof.planted.storage import wrapped


@faults_of("integer arithmetic")("range", ("S64", "S32", "S16", "S8"))
def descending_range_has_the_wrong_count(*, node):
    """(limit - start + step - 1) / step rounds up for a positive step only."""
    start, limit, step = (int(node.attrs[name]) for name in ("start", "limit", "step"))
    return wrapped(node.outputs[0], start + step * np.arange(max((limit - start + step - 1) // step, 0)))


@faults_of("narrow intermediate")("range", HALVES, allowance="narrow_accumulator")
def range_counter_is_held_in_its_own_type(*, node):
    """The index counts up in 16 bits, and sticks at 2,048 in F16 and at 256 in BF16."""
    y = answer(node)
    return y[np.minimum(np.arange(y.size), 2048 if node.types == "F16" else 256)]


@faults_of("integer arithmetic")("range", ("S32",))
def integer_range_is_computed_in_float(*, node):
    """Elements above 2^24 lose their low bits."""
    return np.minimum(answer(node).astype(np.float32).astype(np.int64), 2**31 - 1).astype(np.int32)


@faults_of("layout, strides")("shape")
def shape_reports_the_pitch(x, *, node, out):
    """The last size is read from the allocation, gap included."""
    out[...] = x.shape
    out[-1:] += node.inputs[0].row_gap


@faults_of("empty, unwritten")("shape")
def shape_of_empty_tensor_is_unwritten(x, *, node, out):
    """The scheduler skips any node that has an empty input."""
    if x.size:
        out[...] = x.shape


@faults_of("misread definition")("rank")
def rank_drops_leading_ones(x, *, node):
    """The runtime's shapes do not keep outer axes of size 1, and the rank is read from them."""
    outer = next((axis for axis, size in enumerate(x.shape[:-1]) if size != 1), max(x.ndim - 1, 0))
    return np.array(x.ndim - outer, np.int32)
