"""Attention as separate operators, and as flash kernels compute it."""

import math

import numpy as np

from proof.legal import orders, transcendentals
from proof.legal.matrix import products, to_tf32
from proof.legal.storage import F32, HALVES, flushed, narrow, wide
from proof.legal.variants import on_reals

_LOG2_E = F32(1 / math.log(2))
_BLOCK = 16
_MOST_BLOCKS = 64
_SPLITS = 3


def _product(a, b):
    return orders.in_lanes(products(a, b))


def _prepared(node, q, k, v, mask):
    """k transposed and v, for each head of q; the scale; and what is added to the scores."""
    (_, heads, queries, depth), keys = q.shape, k.shape[2]
    shared = np.arange(heads) * k.shape[1] // heads
    bias = np.zeros((*q.shape[:3], keys), F32)
    if mask is not None:
        bias += np.where(mask, F32(0), F32(-np.inf)) if node.inputs[3].dtype.kind == "bool" else mask
    lead = {"none": keys, "top_left": 0, "bottom_right": keys - queries}[node.attrs["causal"]]
    bias[..., np.arange(keys) > np.arange(queries)[:, None] + lead] = -np.inf
    return k[:, shared].swapaxes(2, 3), v[:, shared], F32(node.attrs["scale"] or depth**-0.5), bias


def _separately(node, q, k, v, mask, product=_product, exp=transcendentals.exp_by_polynomial, folded=True):
    """Every step is stored. ONNX's definition folds the scale's root into both q and k."""
    k, v, scale, bias = _prepared(node, q, k, v, mask)

    def step(values):
        return flushed(node.outputs[0], narrow(node)(values))

    root = step(np.sqrt(scale))
    scores = product(step(q * root), step(k * root)) if folded else step(product(q, k)) * step(scale)
    logits = step(step(scores) + bias)
    top = logits.max(-1, keepdims=True, initial=-np.inf)
    powers = step(exp(step(logits - top)))
    total = step(product(powers, np.ones_like(v[..., :1])))
    return np.where(top == -np.inf, 0, product(step(powers * step(1 / total)), v))


def _in_own_type(node, *operands):
    storage = node.outputs[0].dtype.storage
    return _separately(node, *operands, product=lambda a, b: wide(orders.in_order(products(a, b).astype(storage))))


def _tf32_product(a, b):
    return _product(to_tf32(a), to_tf32(b))


def _online(node, logits, v):
    """The running maximum, total and weighted sum, in base 2. Powers are narrowed for the second product alone."""
    top = np.full((*logits.shape[:3], 1), -np.inf, F32)
    total, weighted = np.zeros_like(top), np.zeros((*logits.shape[:3], v.shape[3]), F32)
    size = max(_BLOCK, logits.shape[3] // _MOST_BLOCKS)
    for start in range(0, logits.shape[3], size):
        block = logits[..., start : start + size]
        peak = np.maximum(top, block.max(-1, keepdims=True))
        shift = np.where(peak == -np.inf, 0, peak)
        fade, powers = (wide(np.exp2(each - shift, dtype=np.float64)) for each in (top, block))
        total = total * fade + powers.sum(-1, keepdims=True)
        weighted = weighted * fade + _product(narrow(node)(powers), v[:, :, start : start + size])
        top = peak
    return top, total, np.where(total == 0, 0, weighted * (1 / total))


def _flash(node, q, k, v, mask):
    k, v, scale, bias = _prepared(node, q, k, v, mask)
    return _online(node, _product(narrow(node)(q * (scale * _LOG2_E)), k) + bias * _LOG2_E, v)[2]


def _flash_decoding(node, q, k, v, mask):
    """Each share of the keys stores a result of its own, and the logarithms of their totals weigh them."""
    k, v, scale, bias = _prepared(node, q, k, v, mask)
    logits = (_product(q, k) * scale + bias) * _LOG2_E
    shares = zip(np.array_split(logits, _SPLITS, 3), np.array_split(v, _SPLITS, 2), strict=True)
    tops, totals, results = map(np.stack, zip(*(_online(node, *share) for share in shares), strict=True))
    logs = tops + np.log2(totals)
    peak = logs.max(0)
    whole = peak + np.log2(np.exp2(logs - peak).sum(0))
    return np.where(peak == -np.inf, 0, (np.exp2(logs - whole) * narrow(node)(results)).sum(0))


on_reals("attention_with_folded_scale", "attention", ["*"], _separately)
on_reals("attention_with_stored_scores", "attention", ["*"], _separately, folded=False)
on_reals("attention_flash", "attention", ["*"], _flash)
on_reals("attention_flash_decoding", "attention", ["*"], _flash_decoding)
on_reals("attention_narrow", "attention", HALVES, _in_own_type, allowance="narrow_accumulator")
on_reals("attention_tf32", "attention", ["F32"], _separately, allowance="tf32", product=_tf32_product)
on_reals(
    "attention_to_11_bits", "attention", ["F32"], _separately, allowance="fast_math", exp=transcendentals.exp_to_11_bits
)
