"""Matrix products, attention and rotary embedding."""

import numpy as np

from onnx_translations import Call, Codes, require, same


def _fully_connected(a, b, c=None, alpha=1, beta=1, transA=0, transB=0):
    require(alpha == beta == 1 and (c is None or c.ndim < 2 or len(c) == 1))
    weights = b if transB else b.T
    return Call([a.T if transA else a, weights, c if c is None else np.broadcast_to(c.ravel(), len(weights))])


def _qlinear_fully_connected(a, a_scale, a_zero, b, *rest):
    require(b.ndim == 2)
    return _qlinear_matmul(a, a_scale, a_zero, b.T, *rest)


def _qlinear_matmul(a, a_scale, a_zero, b, b_scale, b_zero, *out):
    return Call([Codes(a, a_scale, a_zero), Codes(b, b_scale, b_zero)], out=Codes(None, *out))


def _gemm(a, b, c=None, transA=0, transB=0, **factors):
    require(a.ndim == b.ndim == 2)
    return Call([a, b, c], {"transpose_a": bool(transA), "transpose_b": bool(transB), **factors})


def _matmul_integer(a, b, *zero_points):
    return Call([a, b, *(each.squeeze() for each in zero_points)])


def _attention(q, k, v, mask=None, past_k=None, past_v=None, lengths=None, is_causal=0, scale=0, **rest):
    """ONNX's answers in 16 bits are rounded at every step, so they cannot be compared."""
    rest.pop("qk_matmul_output_mode", None)
    require(q.ndim == 4 and q.dtype == np.float32 and lengths is None and not rest)
    causal = "top_left" if is_causal else "none"
    if past_k is not None:
        require(not is_causal or q.shape[2] == k.shape[2])
        k, v, causal = (
            np.concatenate([past_k, k], 2),
            np.concatenate([past_v, v], 2),
            causal.replace("top_left", "bottom_right"),
        )
    require(mask is None or mask.shape[-1] == k.shape[2])
    return Call([q, k, v, mask], {"scale": scale, "causal": causal, "masked_rows": "zeros"})


def _rotary_embedding(x, cos, sin, positions=None, interleaved=0, rotary_embedding_dim=0, num_heads=0):
    require(2 * cos.shape[-1] == (rotary_embedding_dim or x.shape[-1] // (num_heads if x.ndim == 3 else 1)))
    by_head = x if x.ndim == 4 else x.reshape(*x.shape[:2], num_heads, -1)
    return Call(
        [by_head, cos, sin, positions],
        {"interleaved": bool(interleaved), "sequence_axis": x.ndim - 2},
        expected=lambda out: (out.reshape(by_head.shape),),
    )


TRANSLATIONS = {
    "fully_connected": {"Gemm": _fully_connected, "QLinearMatMul": _qlinear_fully_connected},
    "matmul": {"MatMul": same, "QLinearMatMul": _qlinear_matmul},
    "gemm": {"Gemm": _gemm},
    "matmul_integer": {"MatMulInteger": _matmul_integer},
    "attention": {"Attention": _attention},
    "rotary_embedding": {"RotaryEmbedding": _rotary_embedding},
}
