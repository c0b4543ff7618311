"""matmul, gemm, matmul_integer and rotary_embedding."""

import numpy as np

from proof.legal import orders
from proof.legal.requantizing import rounded_once, rounded_twice
from proof.legal.storage import F32, FLOATS, HALVES, QUANTIZED, flushed, narrow, steps, wide
from proof.legal.variants import on_codes, on_reals


def products(a, b, dtype=F32):
    """[k, ..., m, n], of stacks of matrices."""
    return np.moveaxis(np.multiply(a[..., :, :, None], b[..., None, :, :], dtype=dtype), -2, 0)


def to_tf32(values):
    return (wide(values).view(np.int32) & (-1 << 23 - 10)).view(F32)


def _matrices(node, a, b):
    a = a[None] if a.ndim == 1 else a.swapaxes(-1, -2) if node.attrs["transpose_a"] else a
    return a, b[:, None] if b.ndim == 1 else b.swapaxes(-1, -2) if node.attrs["transpose_b"] else b


def terms_of(node, a, b, dtype=F32):
    return products(*_matrices(node, a, b), dtype)


def product(node, a, b, order=orders.in_lanes, dtype=F32):
    return wide(order(terms_of(node, a, b, dtype))).reshape(node.outputs[0].shape)


def _narrow_product(node, a, b):
    return product(node, a, b, lambda terms: orders.in_order(terms.astype(node.outputs[0].dtype.storage)))


def _tf32_product(node, a, b):
    return product(node, to_tf32(a), to_tf32(b), orders.truncating, np.float64)


def _requantized(node, a, b):
    left, right = node.inputs
    a, b = _matrices(node, steps(left, a), steps(right, b))
    multiplier = left.scale * np.asarray(right.scale) / node.outputs[0].scale
    if left.dtype.name == "QSYMM16":  # the total needs more than 32 bits
        return np.rint(a @ b * multiplier).astype(np.int64).reshape(node.outputs[0].shape)
    return rounded_once(a @ b, multiplier).reshape(node.outputs[0].shape)


def _as_blas(node, a, b, c, product=product):
    alpha, beta = F32(node.attrs["alpha"]), F32(node.attrs["beta"])
    return alpha * product(node, a, b) + (beta * c if beta and c is not None else 0)


def _gemm_on_integers(node, a, b, c, rescale):
    """c starts the sum, and alpha is folded into the multiplier."""
    left, right = node.inputs[:2]
    a, b = _matrices(node, steps(left, a), steps(right, b))
    multiplier = node.attrs["alpha"] * left.scale * np.asarray(right.scale) / node.outputs[0].scale
    return rescale(a @ b + (0 if c is None else c), multiplier)


def _as_separate_operators(node, a, b, c):
    step = narrow(node)
    result = step(step(product(node, a, b, orders.backwards)) * step(node.attrs["alpha"]))
    return result if c is None else result + step(c * step(node.attrs["beta"]))


def _folded(node, a, b, c):
    """The factors go into b and c, as a compiler puts them into constants, and c starts the sum."""
    step, out = narrow(node), node.outputs[0]
    terms = products(*_matrices(node, a, flushed(out, step(b * step(node.attrs["alpha"])))))
    first = 0 if c is None else flushed(out, step(c * step(node.attrs["beta"])))
    return orders.in_order(np.concatenate([np.broadcast_to(wide(first), (1, *out.shape)), terms]))


def _with_corrections(node, a, b, a_zero, b_zero):
    """Raw codes are multiplied in S32, and the zero points come in through the sums of rows and columns."""
    a, b, a_zero, b_zero = (np.asarray(0 if each is None else each, np.int32) for each in (a, b, a_zero, b_zero))
    rows, columns = a.sum(-1, np.int32, keepdims=True), b.sum(-2, np.int32, keepdims=True)
    return a @ b - rows * b_zero - a_zero[..., None] * (columns - a.shape[-1] * b_zero)


def _rotated(node, x, cos, sin, positions, fused=False):
    """x * cos + rotate_half(x) * sin, with tables as wide as the rotary size."""
    if positions is not None:
        cos, sin = cos[positions.astype(int)], sin[positions.astype(int)]
    pairs = cos.shape[-1]
    lane = np.arange(2 * pairs)
    if node.attrs["interleaved"]:
        column, second, partner = lane // 2, lane % 2, lane ^ 1
    else:
        column, second, partner = lane % pairs, lane // pairs, (lane + pairs) % (2 * pairs)
    over_heads = np.s_[:, None] if node.attrs["sequence_axis"] == 2 else np.s_[:, :, None]
    cos, sin = cos[over_heads][..., column], np.where(second, 1, -1).astype(F32) * sin[over_heads][..., column]
    step, out = narrow(node), node.outputs[0]
    crossed = flushed(out, step(x[..., partner] * sin))
    straight = x[..., lane].astype(np.float64) * cos if fused else flushed(out, step(x[..., lane] * cos))
    return np.concatenate([wide(straight + crossed), x[..., 2 * pairs :]], axis=-1)


on_reals("matmul_in_lanes", "matmul", FLOATS, product)
on_reals("matmul_fma", "matmul", ["F32"], product, order=orders.fused, dtype=np.float64)
on_reals("matmul_narrow", "matmul", HALVES, _narrow_product, allowance="narrow_accumulator")
on_reals("matmul_tf32", "matmul", ["F32"], _tf32_product, allowance="tf32")
on_codes("matmul_requantized", "matmul", [*QUANTIZED, "QSYMM16"], _requantized)
on_codes("gemm_rounded_once", "gemm", QUANTIZED, _gemm_on_integers, rescale=rounded_once)
on_codes("gemm_rounded_twice", "gemm", QUANTIZED, _gemm_on_integers, rescale=rounded_twice)
on_reals("gemm_as_blas", "gemm", (*FLOATS, *QUANTIZED), _as_blas)
on_reals("gemm_as_separate_operators", "gemm", FLOATS, _as_separate_operators)
on_reals("gemm_folded", "gemm", FLOATS, _folded)
on_reals("gemm_narrow", "gemm", HALVES, _as_blas, allowance="narrow_accumulator", product=_narrow_product)
on_reals("gemm_tf32", "gemm", ["F32"], _as_blas, allowance="tf32", product=_tf32_product)
on_codes("matmul_integer_with_corrections", "matmul_integer", ["*"], _with_corrections)
on_reals("rotary_in_own_type", "rotary_embedding", (*FLOATS, "*+S64"), _rotated)
on_reals("rotary_fma", "rotary_embedding", (*FLOATS, "*+S64"), _rotated, fused=True)
