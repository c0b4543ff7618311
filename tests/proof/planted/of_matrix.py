"""Faults of matmul, gemm and matmul_integer."""

import math

import numpy as np

from proof.planted.answers import answer, unrounded, with_input
from proof.planted.interpreter import Interpreter
from proof.planted.registration import FLOATS, PER_CHANNEL, faults_of
from proof.planted.storage import stored


def of_matrices(node):
    return min(len(tensor.shape) for tensor in node.inputs[:2]) >= 2


def depth(node):
    shape = node.inputs[0].shape
    return shape[-2 if node.attrs.get("transpose_a") and len(shape) > 1 else -1]


def zero_points(a_zero_point, b_zero_point):
    """Shaped to broadcast against a and b."""
    rows, columns = (np.asarray(0 if each is None else each, np.int64) for each in (a_zero_point, b_zero_point))
    return rows[..., None], columns


@faults_of("broadcast")("matmul", when=lambda node: of_matrices(node) and node.inputs[1].size)
def batches_of_b_repeat_by_modulo(a, b, *, node):
    """Product i takes matrix i % count of b, which is wrong where an inner batch axis expands."""
    repeated = np.resize(b, (*node.outputs[0].shape[:-2], *b.shape[-2:]))
    if (axis := node.inputs[1].channel_axis) is not None:
        node = with_input(node, 1, channel_axis=axis + repeated.ndim - b.ndim)
    return answer(node, a, repeated)


@faults_of("kernel chosen by shape")(
    "matmul", FLOATS, lambda node: len(node.inputs[0].shape) > 2 and len(node.inputs[1].shape) == 2
)
def batch_is_folded_into_rows_of_a_transposed_operand(a, b, *, node):
    """Against one matrix the batch is merged with m by a reshape, although a holds k before m."""
    if not node.attrs["transpose_a"]:
        return answer(node, a, b)
    merged = a.reshape(a.shape[-2], math.prod(a.shape[:-2]) * a.shape[-1])
    return answer(node, merged, b).reshape(node.outputs[0].shape)


@faults_of("zero point")("matmul", ("QASYMM8", "QASYMM8_SIGNED"))
def product_of_zero_points_counts_padded_depth(a, b, *, node):
    """k is rounded up to 4 for the dot instruction, and the constant term k za zb takes the rounded k."""
    first, second = node.inputs
    excess = -depth(node) % 4 * first.zero_point * second.zero_point
    return stored(node, unrounded(node, a, b) + excess * first.scale * second.scale)


@faults_of("per channel")("matmul", PER_CHANNEL, lambda node: node.attrs["transpose_b"])
def transposed_columns_restart_their_scales(a, b, *, node):
    """The packing of a transposed b does not advance the scales between panels of 32 columns."""
    scales = node.inputs[1].scale
    return answer(with_input(node, 1, scale=tuple(scales[at % 32] for at in range(len(scales)))), a, b)


@faults_of("NaN, infinity")("matmul", FLOATS, of_matrices, allowance="finite_only")
def zeros_of_a_skip_their_row_of_b(a, b, *, node):
    """The axpy loop skips a factor of zero, and with it the NaN of zero times infinity."""
    y = answer(node, a, b)
    if np.isfinite(b).all():
        return y
    a, b = (
        (each.swapaxes(-1, -2) if node.attrs[flag] else each).astype(np.float64)
        for each, flag in ((a, "transpose_a"), (b, "transpose_b"))
    )
    total = np.where(a[..., None] == 0, 0, a[..., None] * b[..., None, :, :]).sum(-2)
    return np.where(np.isnan(y), stored(node, total), y)


@faults_of("misread definition")("gemm", when=lambda node: node.inputs[2])
def alpha_scales_the_addend_too(a, b, c, *, node):
    """The accumulator starts at beta c, and alpha is applied as it is stored."""
    return answer(node, a, b, c, beta=node.attrs["beta"] * node.attrs["alpha"])


@faults_of("kernel chosen by shape")("gemm", FLOATS, lambda node: depth(node) > 256)
def later_panels_lose_alpha(a, b, c, *, node):
    """After the first 256 of k, the accumulating kernel is called with alpha = beta = 1."""
    a, b = (a.T if node.attrs["transpose_a"] else a), (b.T if node.attrs["transpose_b"] else b)
    first = node.attrs["alpha"] * (a[:, :256].astype(np.float64) @ b[:256].astype(np.float64))
    total = first + a[:, 256:].astype(np.float64) @ b[256:].astype(np.float64)
    return stored(node, total if c is None else total + node.attrs["beta"] * c.astype(np.float64))


@faults_of("broadcast")("gemm", when=lambda node: node.inputs[2] and node.inputs[2].size == node.outputs[0].shape[1])
def column_addend_of_a_square_result_is_a_row(a, b, c, *, node):
    """Any c with n elements is taken for a bias."""
    return answer(node, a, b, c.reshape(-1))


@faults_of("narrow intermediate")("gemm", ("F16",), allowance="narrow_accumulator")
def product_overflows_half_before_alpha(a, b, c, *, node):
    """The product is stored as F16, and scaled by a second kernel."""
    product = answer(node, a, b, None, alpha=1.0)
    overflowed = np.isinf(product) & np.isfinite(unrounded(node, a, b, c))
    return np.where(overflowed, product * np.float16(node.attrs["alpha"]), answer(node, a, b, c))


@faults_of("integer accumulator")("matmul_integer", ("U8+S8",))
def byte_products_saturate_in_pairs(a, b, *zeros, node):
    """pmaddubsw adds two products in 16 bits."""
    even, rows, columns = a.shape[-1] // 2 * 2, a.astype(np.int32)[..., None], b.astype(np.int32)[..., None, :, :]
    pairs = sum(rows[..., at:even:2, :] * columns[..., at:even:2, :] for at in (0, 1))
    return answer(node, a, b, *zeros) + (np.clip(pairs, -32768, 32767) - pairs).sum(-2, np.int32)


@faults_of("per channel")("matmul_integer", when=lambda node: node.inputs[2] and node.inputs[3])
def cross_term_takes_the_first_row_zero_point(a, b, a_zero_point, b_zero_point, *, node):
    """The term k za zb is computed once for each column."""
    rows, columns = zero_points(a_zero_point, b_zero_point)
    error = a.shape[-1] * (rows.reshape(-1)[:1] - rows) * columns
    return (answer(node, a, b, a_zero_point, b_zero_point) + error).astype(np.int32)


@faults_of("integer arithmetic")("matmul_integer")
def integer_product_runs_as_sgemm(*xs, node):
    """Sums above 2^24 lose their last bits."""
    return answer(node, *xs).astype(np.float32).astype(np.int64).astype(np.int32)


@faults_of("stale state")(
    "matmul_integer", when=lambda node: node.inputs[1].role == "constant" and node.inputs[2] is not None
)
class RunTimeZeroPointIsFoldedWithPackedColumns(Interpreter):
    """The sums of a constant b's columns are multiplied by a's zero point in the first run only."""

    def kernel(self, job, node, a, b, a_zero_point, b_zero_point):
        return answer(node, a, b, job.kept.setdefault("zero", a_zero_point), b_zero_point)
