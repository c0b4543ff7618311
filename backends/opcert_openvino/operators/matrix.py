"""Matrix products, attention and rotary embedding."""

import numpy as np

from opcert.backend import Node
from opcert_openvino.operators.row import Row, always, direct
from opcert_openvino.values import Value, constant, convert, like, ops, reshape, shape_of, storage_of, with_rank


def _fully_connected(node: Node, x: Value, weights: Value, bias: Value | None) -> Value:
    product = ops.matmul(x, weights, False, True)
    return product if bias is None else ops.add(product, bias)


def _scaled(x: Value, factor: float) -> Value:
    return x if factor == 1 else ops.multiply(x, like(factor, x))


def _gemm(node: Node, a: Value, b: Value, c: Value | None) -> Value:
    product = _scaled(ops.matmul(a, b, node.attrs["transpose_a"], node.attrs["transpose_b"]), node.attrs["alpha"])
    return product if c is None else ops.add(product, _scaled(c, node.attrs["beta"]))


def _centred(x: Value, zero: Value | None) -> Value:
    return convert(x, np.int32) if zero is None else ops.subtract(convert(x, np.int32), convert(zero, np.int32))


def _matmul_integer(node: Node, a: Value, b: Value, a_zero: Value | None, b_zero: Value | None) -> Value:
    """MatMul gives the type that it takes."""
    if a_zero is not None and shape_of(a_zero):
        a_zero = reshape(a_zero, [*shape_of(a_zero), 1])
    return ops.matmul(_centred(a, a_zero), _centred(b, b_zero), False, False)


def _for_each_head(x: Value, heads: int) -> Value:
    """Repeats the heads of keys or values, in the form that the plug-in looks for."""
    batch, own, *rest = shape_of(x)
    if own == heads:
        return x
    repeated = ops.broadcast(ops.unsqueeze(x, constant([2])), constant([batch, own, heads // own, *rest]))
    return reshape(repeated, [batch, heads, *rest])


def _needs_causal_mask(node: Node) -> bool:
    """The operation's own flag aligns the first query with the first key, and makes it ignore the mask."""
    return node.attrs["causal"] == "bottom_right" or (node.attrs["causal"] == "top_left" and bool(node.inputs[3]))


def _attention(node: Node, q: Value, k: Value, v: Value, mask: Value | None) -> Value:
    (_, heads, queries, _), keys, causal = shape_of(q), shape_of(k)[2], node.attrs["causal"]
    if _needs_causal_mask(node):
        seen = constant(np.tri(queries, keys, keys - queries if causal == "bottom_right" else 0), np.bool_)
        hidden = None if mask is None else like(False if storage_of(mask) == np.bool_ else -np.inf, mask)
        mask, causal = seen if mask is None else ops.select(seen, mask, hidden), "none"
    mask = None if mask is None else with_rank(mask, 2)
    scale = like(node.attrs["scale"], q) if node.attrs["scale"] else None
    k, v = _for_each_head(k, heads), _for_each_head(v, heads)
    return ops.scaled_dot_product_attention(q, k, v, mask, scale, causal=causal != "none")


def _attention_is_composed(node: Node) -> bool:
    q, k, *_ = node.tensors
    return _needs_causal_mask(node) or q.shape[1] != k.shape[1]


def _rotary_embedding(node: Node, x: Value, cos: Value, sin: Value, positions: Value | None) -> Value:
    (*leading, depth), pairs, interleaved = shape_of(x), shape_of(cos)[-1], node.attrs["interleaved"]
    if positions is not None:
        cos, sin = (ops.gather(each, positions, 0) for each in (cos, sin))
    cos, sin = (ops.unsqueeze(each, constant([3 - node.attrs["sequence_axis"]])) for each in (cos, sin))

    def part(start: int, end: int, step: int = 1) -> Value:
        return ops.slice(x, *(constant([each]) for each in (start, end, step, 3)))

    p, q = (part(0, 2 * pairs, 2), part(1, 2 * pairs, 2)) if interleaved else (part(0, pairs), part(pairs, 2 * pairs))
    parts = [
        ops.subtract(ops.multiply(p, cos), ops.multiply(q, sin)),
        ops.add(ops.multiply(q, cos), ops.multiply(p, sin)),
    ]
    if interleaved:
        stacked = ops.concat([ops.unsqueeze(each, constant([4])) for each in parts], 4)
        parts = [reshape(stacked, [*leading, 2 * pairs])]
    return ops.concat(parts if depth == 2 * pairs else [*parts, part(2 * pairs, depth)], 3)


_ZEROS = {"OpenVINO promises no zeros for a query that sees no key": lambda node: node.attrs["masked_rows"] == "zeros"}

ROWS = {
    "fully_connected": Row(_fully_connected),
    "matmul": Row(direct(ops.matmul, "transpose_a", "transpose_b")),
    "gemm": Row(_gemm, composed=lambda node: node.inputs[2] or node.attrs["alpha"] != 1),
    "matmul_integer": Row(_matmul_integer, composed=always),
    "attention": Row(_attention, _ZEROS, composed=_attention_is_composed),
    "rotary_embedding": Row(_rotary_embedding, composed=always),
}
