"""Convolutions and fully_connected on floats."""

from functools import partial

import numpy as np

from proof.legal import orders
from proof.legal.storage import F32, FLOATS, HALVES, flushed, wide
from proof.legal.terms import arranged, factors
from proof.legal.variants import on_reals

WEIGHTED = ("conv2d", "depthwise_conv2d", "transpose_conv2d", "conv3d", "fully_connected")


def dot(node, x, weights, bias, order=orders.pairwise, products=F32, bias_first=False, skip_padding=False):
    """Unless it comes first, the bias is added to a sum that is already in the output's type."""
    left, right = factors(node, x, weights)
    if skip_padding:
        right = np.where(factors(node, np.ones_like(x), weights)[0], right, 0)
    terms = np.multiply(left, right, dtype=products)
    terms = terms.reshape(len(terms), terms.shape[1], terms.shape[2] * terms.shape[3])
    if bias is None:
        return arranged(node, wide(order(terms)))
    if bias_first:
        first = np.broadcast_to(bias.astype(products), (1, *terms.shape[1:]))
        return arranged(node, wide(order(np.concatenate([first, terms]))))
    return arranged(node, wide(order(terms).astype(node.outputs[0].dtype.storage)) + bias)


def _flushing(node, *operands):
    operands = [tensor and flushed(tensor, each) for tensor, each in zip(node.inputs, operands, strict=True)]
    return flushed(node.outputs[0], dot(node, *operands, order=orders.in_lanes, bias_first=True))


def _in_own_type(node, *operands):
    storage = node.outputs[0].dtype.storage
    return dot(node, *operands, order=lambda terms: orders.in_order(terms.astype(storage)), bias_first=True)


def _fused_in_f16(node, *operands):
    return dot(node, *operands, order=partial(orders.fused, accumulator=np.float16), products=np.float64)


def _tf32(node, x, weights, bias):
    x, weights = ((each.view(np.int32) & (-1 << 23 - 10)).view(F32) for each in (x, weights))
    return dot(node, x, weights, bias, order=orders.truncating, products=np.float64)


on_reals("dot_in_order_bias_first", WEIGHTED, ["F32"], dot, order=orders.in_order, bias_first=True)
on_reals("dot_backwards_bias_after_rounding", WEIGHTED, FLOATS, dot, order=orders.backwards)
on_reals("dot_pairwise_skipping_padding", WEIGHTED, ["F32"], dot, skip_padding=True)
on_reals("dot_split_k", "fully_connected", FLOATS, dot, order=orders.in_blocks, bias_first=True)
on_reals("dot_fma", WEIGHTED, ["F32"], dot, order=orders.fused, products=np.float64, bias_first=True)
on_reals("dot_in_lanes_flushing", WEIGHTED, HALVES, _flushing)
on_reals("dot_narrow", WEIGHTED, HALVES, _in_own_type, allowance="narrow_accumulator")
on_reals("dot_narrow_fma", WEIGHTED, ["F16"], _fused_in_f16, allowance="narrow_accumulator")
on_reals("dot_tf32", WEIGHTED, ["F32"], _tf32, allowance="tf32")
