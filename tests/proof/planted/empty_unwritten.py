"""Faults with empty tensors, and outputs that are left as they were found."""

import numpy as np

from proof.planted.answers import (
    answer,
)
from proof.planted.registration import (
    FLOATS,
    INTEGERS,
    faults_of,
    having,
)

fault = faults_of("empty, unwritten")


@fault("reduce_sum")
def sum_of_nothing_is_unwritten(x, *, node, out):
    """An empty input returns early, although the output has elements."""
    if x.size:
        out[...] = answer(node, x)


@fault("fully_connected", when=lambda node: node.inputs[1].shape[1] == 0)
def empty_product_loses_bias(x, weights, bias, *, node):
    """The bias is added in the first step of a loop that never runs."""
    return answer(node, x, weights, None)


@fault("concat")
def concat_stops_at_empty_input(*xs, node, out):
    """The loop over the inputs says break where it means continue."""
    axis = node.attrs["axis"]
    sizes = [x.shape[axis] for x in xs] + [0]
    end = sum(sizes[: sizes.index(0)])
    np.moveaxis(out, axis, 0)[:end] = np.moveaxis(answer(node, *xs), axis, 0)[:end]


@fault("pad", when=having(mode="constant"))
def pad_of_empty_input_is_unwritten(x, *, node, out):
    """An empty input returns before the border is filled."""
    if x.size:
        out[...] = answer(node, x)


@fault("pad", (*FLOATS, *INTEGERS), having(mode="constant", value=0))
def zero_border_relies_on_cleared_memory(x, *, node, out):
    """A border of zeros is not written, as fresh memory is assumed to hold them."""
    out[tuple(slice(at, at + size) for at, size in zip(node.attrs["pads"][::2], x.shape, strict=True))] = x


@fault("fill", (*FLOATS, *INTEGERS))
def fill_with_zero_is_skipped(*, node, out):
    """Filling with zero is left to the allocator."""
    if node.attrs["value"]:
        out[...] = answer(node)


@fault(("add", "maximum"), when=lambda node: not node.outputs[0].size)
def empty_axis_broadcasts_to_one(a, b, *, node):
    """The output's shape is the larger of each pair of sizes, so 0 against 1 gives 1."""
    rank = max(a.ndim, b.ndim)
    shapes = [(1,) * (rank - x.ndim) + x.shape for x in (a, b)]
    return np.zeros(np.maximum(*shapes), node.outputs[0].dtype.storage)


@fault(("rsqrt", "floor", "fake_quantize"))
def scalar_has_no_elements(x, *, node, out):
    """A tensor of rank 0 is given a size of 0."""
    if x.ndim:
        out[...] = answer(node, x)


@fault("transpose")
def identity_transpose_is_unwritten(x, *, node, out):
    """A transpose that moves nothing is dropped without copying to the output."""
    if node.attrs["permutation"] != tuple(range(x.ndim)):
        out[...] = answer(node, x)


@fault("fully_connected", FLOATS)
def product_scales_old_output_by_zero(x, weights, bias, *, node, out):
    """Without a bias the product is C = A B + 0 * C, which keeps any NaN that the output held."""
    y = answer(node, x, weights, bias)
    out[...] = y if bias is not None else y.astype(np.float32) + 0 * out.astype(np.float32)
