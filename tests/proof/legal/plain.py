"""Operators computed in F32 as they are defined, whatever the types of their tensors."""

from functools import partial

import numpy as np

from proof.legal import (
    dot_products,
    elementwise,
    l2_pool,
    matrix,
    means,
    normalization,
    orders,
    resize,
    softmax,
    transcendentals,
)
from proof.legal.storage import F32
from proof.legal.terms import addends, pooled
from proof.legal.variants import on_reals


def _of(function):
    return lambda node, *operands: function(*operands)


def _pad(node, x):
    mode = node.attrs["mode"]
    value = {"constant_values": F32(node.attrs["value"])} if mode == "constant" else {}
    return np.pad(x, np.reshape(node.attrs["pads"], (-1, 2)), mode, **value)


def choosing(maximum, minimum):
    """The operators that are made of a maximum and a minimum."""
    return {
        "maximum": _of(maximum),
        "minimum": _of(minimum),
        "relu": lambda node, x: maximum(x, 0),
        "clamp": lambda node, x: minimum(maximum(x, F32(node.attrs["min"])), F32(node.attrs["max"])),
        "max_pool2d": lambda node, x: maximum.reduce(pooled(node, x, -np.inf)),
    }


ELEMENTWISE = {
    **choosing(np.maximum, np.minimum),
    "add": _of(np.add),
    "sub": _of(np.subtract),
    "mul": _of(np.multiply),
    "div": _of(np.divide),
    "equal": _of(np.equal),
    "greater": _of(np.greater),
    "floor": _of(np.floor),
    "exp": _of(transcendentals.exp),
    "rsqrt": transcendentals.rsqrt,
    "sigmoid": transcendentals.sigmoid,
}
FORMULAS = {
    **ELEMENTWISE,
    **dict.fromkeys(("cast", "quantize", "dequantize"), _of(np.asarray)),
    **dict.fromkeys(("gelu", "silu", "tanh"), transcendentals.usual),
    **dict.fromkeys(("hard_swish", "leaky_relu", "linear"), elementwise.stepwise),
    **dict.fromkeys(dot_products.WEIGHTED, partial(dot_products.dot, bias_first=True)),
    **dict.fromkeys(means.MEANS, means.divided),
    "abs": _of(np.abs),
    "neg": _of(np.negative),
    "square": _of(np.square),
    "select": _of(np.where),
    "matmul": matrix.product,
    "max_pool3d": ELEMENTWISE["max_pool2d"],
    "l2_pool2d": partial(l2_pool.divided, order=orders.pairwise),
    "reduce_sum": partial(means.total, order=orders.in_order),
    "reduce_max": lambda node, x: addends(node, x)[0].max(axis=0),
    "resize": resize.resize,
    "softmax": softmax.softmax,
    "layer_norm": normalization.by_moments,
    "batch_norm": normalization.batch_norm,
    "pad": _pad,
    "fill": lambda node: np.full(node.attrs["shape"], F32(node.attrs["value"])),
    "transpose": lambda node, x: x.transpose(node.attrs["permutation"]),
}


def plain(node, *operands):
    return FORMULAS[node.op](node, *operands)


on_reals("quantized_through_f32", sorted(ELEMENTWISE.keys() - {"floor"}), ["Q*"], plain)
on_reals("value_through_f32", ("pad", "fill"), ("F16", "BF16", "Q*"), plain)
