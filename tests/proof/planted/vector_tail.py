"""Faults in the elements that whole vectors leave over."""

import numpy as np
from numpy.lib.stride_tricks import as_strided

from proof.planted.answers import (
    answer,
    answer_in_shape,
    unactivated,
)
from proof.planted.indexing import (
    flat_tail,
    in_layout,
    nhwc,
    nhwc_shape,
    reduced_count,
    reduced_last,
    tail,
)
from proof.planted.registration import (
    FLOATS,
    Q8,
    faults_of,
    having,
)
from proof.planted.storage import (
    real,
    stored,
)

fault = faults_of("vector tail")


@fault(("add", "sub", "mul"), FLOATS)
def tail_forgets_activation(a, b, *, node):
    """The scalar loop after vectors of 8 stores its result without the activation."""
    y = answer(node, a, b)
    return np.where(flat_tail(y.shape, 8), answer(unactivated(node), a, b), y)


@fault(("add", "sub"), ("U8", "S16"), having(overflow="saturate"))
def tail_wraps_instead_of_saturating(a, b, *, node):
    """Vectors of 16 use the saturating instruction, and the scalar loop plain arithmetic."""
    y = answer(node, a, b)
    return np.where(flat_tail(y.shape, 16), answer(node, a, b, overflow="wrap"), y)


@fault("fully_connected", FLOATS, lambda node: node.inputs[1].shape[1] > 32)
def dot_product_drops_third_leftover(x, weights, bias, *, node):
    """The long kernel's remainder switch handles one and two leftover taps of four, but not three."""
    k = x.shape[-1] - (x.shape[-1] % 4 == 3)
    return answer(node, x[..., :k], weights[:, :k], bias)


@fault("conv2d", when=lambda node: node.inputs[2] and node.inputs[1].shape[0] > 16)
def filter_tail_reads_first_biases(x, weights, bias, *, node):
    """The bias pointer is not advanced past the full blocks of 16 filters."""
    return answer(node, x, weights, np.where(tail(bias.size, 16), bias[np.arange(bias.size) % 16], bias))


@fault("max_pool2d", Q8, having(kernel=(2, 2), pads=(0, 0, 0, 0), dilation=(1, 1)))
def pool_tail_columns_read_one_row(x, *, node):
    """After vectors of 8 output columns, the rest compare the window's top row only."""
    y = nhwc(node, answer(node, x))
    top = nhwc(node, answer_in_shape(node, x, kernel=(1, 2)))
    return in_layout(node, np.where(tail(y.shape[2], 8)[:, None] & (y.shape[2] > 8), top, y))


@fault("reduce_sum", FLOATS, lambda node: reduced_count(node) > 16)
def overlapping_last_vector_counts_twice(x, *, node):
    """The tail is loaded as a whole vector that ends at the row's end, and the overlap is not masked."""
    terms = reduced_last(node, x).astype(np.float64)
    n = terms.shape[-1]
    return stored(node, terms.sum(-1) + (terms[..., n - 16 : n - n % 16].sum(-1) if n % 16 else 0))


@fault("softmax", ("F32",), lambda node: node.inputs[0].shape[node.attrs["axis"]] > 8)
def softmax_maximum_skips_tail(x, *, node):
    """The maximum comes from whole vectors of 8, so a large entry in the tail overflows."""
    rows = np.moveaxis(x, node.attrs["axis"], -1).astype(np.float64)
    top = rows[..., ~tail(rows.shape[-1], 8)].max(-1, keepdims=True)
    powers = np.exp(node.attrs["beta"] * (rows - top)).astype(np.float32).astype(np.float64)
    return stored(node, np.moveaxis(powers / powers.sum(-1, keepdims=True), -1, node.attrs["axis"]))


@fault(("relu", "clamp"), when=lambda node: node.outputs[0].dense and node.outputs[0].size)
def last_vector_is_stored_whole(x, *, node, out):
    """The last store writes all 16 bytes, past the end of the output."""
    out[...] = answer(node, x)
    lanes = 16 // out.itemsize
    as_strided(out, (out.size + -out.size % lanes,), (out.itemsize,))[out.size :] = 0


@fault("floor")
def floor_tail_truncates(x, *, node):
    """The scalar loop after vectors of 4 rounds towards zero."""
    return np.where(flat_tail(x.shape, 4), stored(node, np.trunc(x.astype(np.float64))), answer(node, x))


@fault("greater")
def greater_tail_includes_equality(a, b, *, node):
    """The scalar loop after vectors of 16 compares with >=."""
    y = answer(node, a, b)
    return y | (flat_tail(y.shape, 16) & (real(node.inputs[0], a) == real(node.inputs[1], b)))


@fault("dequantize", ("QASYMM8_SIGNED-to-*",))
def dequantize_tail_zero_extends(x, *, node):
    """The scalar loop loads signed codes as unsigned."""
    codes = np.where(flat_tail(x.shape, 16), x.astype(np.int64) & 255, x)
    return stored(node, real(node.inputs[0], codes))


@fault("depthwise_conv2d", when=lambda node: nhwc_shape(node, node.outputs[0])[3] % 32 == 0)
def full_last_vector_has_empty_mask(x, weights, bias, *, node):
    """The last block's mask is (1 << channels % 32) - 1, which is empty when the block is full."""
    y = answer(node, x, weights, bias)
    nhwc(node, y)[..., -32:] = 0
    return y
