"""Matrix products and attention."""

import torch
from torch.nn import functional

from torch_functions import NoSuchFormError


def _matmul(a, b, *, transpose_a, transpose_b):
    return torch.matmul(a.mT if transpose_a and a.ndim > 1 else a, b.mT if transpose_b and b.ndim > 1 else b)


def _gemm(a, b, c, *, transpose_a, transpose_b, alpha, beta):
    c = a.new_zeros(()) if c is None else c
    return torch.addmm(c, a.T if transpose_a else a, b.T if transpose_b else b, alpha=alpha, beta=beta)


def _attention(q, k, v, mask, *, scale, causal, masked_rows):
    """PyTorch takes a mask or its flag, which means top_left. Otherwise the triangle goes into the mask."""
    queries, keys = q.shape[2], k.shape[2]
    bias = q.new_zeros(queries, keys)
    if mask is not None:
        bias = bias + (mask if mask.is_floating_point() else mask.double().log())
    if causal != "none":
        seen = torch.ones(queries, keys, dtype=torch.bool).tril(0 if causal == "top_left" else keys - queries)
        bias = bias.where(seen, -torch.inf)
    unspecified = masked_rows != "zeros" and bias.isneginf().all(-1).any()
    if unspecified or not all(each.isfinite().all() for each in (q, k, v)):
        raise NoSuchFormError
    hiding = {"is_causal": causal == "top_left"} if mask is None and causal != "bottom_right" else {"attn_mask": bias}
    return functional.scaled_dot_product_attention(q, k, v, scale=scale or None, enable_gqa=True, **hiding)


FUNCTIONS = {
    "fully_connected": ("linear", functional.linear),
    "matmul": ("matmul", _matmul),
    "gemm": ("addmm", _gemm),
    "attention": ("scaled_dot_product_attention", _attention),
}
