"""Matrix products, and the operators of transformers, which are composed as the converter composes them."""

import math

import numpy as np

from opcert.backend import Node, Tensor, Unsupported, detours
from opcert_litert.model import BOOL, Model, options, plain, shaped
from opcert_litert.operators.clamps import fused
from opcert_litert.operators.convolution import bias_type, has_kernel_weights
from opcert_litert.operators.indexing import cut
from opcert_litert.operators.row import Codes, Row
from opcert_litert.serialization import element_type


def _fully_connected(model: Model, node: Node, x: Tensor, weights: Tensor, bias: Tensor | None) -> Tensor:
    fields = {"fusedActivationFunction": fused(node), "keepNumDims": len(x.shape) != 2}
    if x.scale is not None:
        fields["quantizedBiasType"] = element_type(bias_type(x))
    how = options("FullyConnected", **fields)
    return model.add("FULLY_CONNECTED", x, weights, bias, like=node.outputs[0], how=how)


def _product(model: Model, a: Tensor, b: Tensor, like: Tensor, flip_a: bool = False, flip_b: bool = False) -> Tensor:
    """`like` gives the type alone."""
    shape = [*np.broadcast_shapes(a.shape[:-2], b.shape[:-2]), a.shape[-2 + flip_a], b.shape[-1 - flip_b]]
    how = options("BatchMatMul", adjX=flip_a, adjY=flip_b)
    return model.add("BATCH_MATMUL", a, b, like=shaped(like, shape), how=how)


def _matmul(model: Model, node: Node, a: Tensor, b: Tensor) -> Tensor:
    out, flip_a, flip_b = node.outputs[0], node.attrs["transpose_a"], node.attrs["transpose_b"]
    if _lacks_batch_matmul(b):
        return _gemm(model, node, a, b, None)
    if len(a.shape) == 1:
        a, flip_a = model.reshape(a, [1, *a.shape]), False
    if len(b.shape) == 1:
        b, flip_b = model.reshape(b, [*b.shape, 1]), False
    return model.reshape(_product(model, a, b, out, flip_a, flip_b), out.shape)


def _lacks_batch_matmul(b: Tensor) -> bool:
    """Only FULLY_CONNECTED takes uint8, or a scale for each column."""
    return b.dtype.per_channel or b.dtype.name == "QASYMM8"


def _matmul_codes(node: Node) -> bool:
    a, b = node.inputs
    assert a
    assert b
    return not _lacks_batch_matmul(b) or (len(a.shape) == len(b.shape) == 2 and has_kernel_weights(node))


def _is_fully_connected(node: Node) -> bool:
    c = node.inputs[2] if len(node.inputs) > 2 else None
    biased = not c or (c.shape == node.outputs[0].shape[1:] and node.attrs["beta"] == 1)
    return biased and node.attrs.get("alpha", 1) == 1


def _gemm(model: Model, node: Node, a: Tensor, b: Tensor, c: Tensor | None) -> Tensor:
    flip_a, flip_b = node.attrs["transpose_a"], node.attrs["transpose_b"]
    if _is_fully_connected(node):
        x, weights = model.transpose(a, [1, 0]) if flip_a else a, b if flip_b else model.transpose(b, [1, 0])
        return _fully_connected(model, node, x, weights, c)
    model.notes.add(detours.COMPOSED)
    result = _scaled(model, _product(model, a, b, a, flip_a, flip_b), node.attrs["alpha"])
    return model.add("ADD", result, _scaled(model, c, node.attrs["beta"])) if c else result


def _scaled(model: Model, x: Tensor, factor: float) -> Tensor:
    return x if factor == 1 else model.add("MUL", x, model.constant(factor, x))


def _matmul_integer(model: Model, node: Node, a: Tensor, b: Tensor, *zero_points: Tensor | None) -> Tensor:
    if any(zero_points) or node.types != "S8":
        raise Unsupported("LiteRT's BATCH_MATMUL gives int32 only for int8 operands without zero points")
    return _product(model, a, b, node.outputs[0])


def _attention(model: Model, node: Node, q: Tensor, k: Tensor, v: Tensor, mask: Tensor | None) -> Tensor:
    if node.attrs["masked_rows"] == "zeros":
        raise Unsupported("LiteRT's SOFTMAX has no result of zeros for a row that is wholly masked")
    model.notes.add(detours.COMPOSED)
    (batch, heads, queries, depth), (_, shared, keys, _) = q.shape, k.shape
    # The heads that share keys become more queries of one head.
    rows = [batch, shared, heads // max(shared, 1) * queries]
    q = _scaled(model, model.reshape(q, [*rows, depth]), node.attrs["scale"] or 1 / math.sqrt(max(depth, 1)))
    scores = model.reshape(_product(model, q, k, q, flip_b=True), [batch, heads, queries, keys])
    if mask and mask.dtype == BOOL:
        scores = model.add("SELECT_V2", mask, scores, model.constant(-math.inf, q), like=scores)
    elif mask:
        scores = model.add("ADD", scores, mask)
    if node.attrs["causal"] != "none":
        seen = np.tri(queries, keys, keys - queries if node.attrs["causal"] == "bottom_right" else 0, bool)
        scores = model.add("ADD", scores, model.constant(np.where(seen, 0, -math.inf), q))
    weights = model.add("SOFTMAX", scores, how=options("Softmax", beta=1))
    return model.reshape(_product(model, model.reshape(weights, [*rows, keys]), v, v), node.outputs[0].shape)


def _rotary_embedding(model: Model, node: Node, x: Tensor, cos: Tensor, sin: Tensor, at: Tensor | None) -> Tensor:
    model.notes.add(detours.COMPOSED)
    pairs, depth, interleaved = cos.shape[-1], x.shape[-1], node.attrs["interleaved"]

    def for_each_head(table: Tensor) -> Tensor:
        if at:
            table = model.add("GATHER", table, at, like=shaped(table, [*at.shape, pairs]), how=options("Gather"))
        shape = list(table.shape)
        shape.insert(3 - node.attrs["sequence_axis"], 1)
        return model.reshape(table, shape)

    def joined(parts: list[Tensor]) -> Tensor:
        like = plain([*parts[0].shape[:-1], sum(each.shape[-1] for each in parts)], x.dtype)
        return model.add("CONCATENATION", *parts, like=like, how=options("Concatenation", axis=len(like.shape) - 1))

    cos, sin = for_each_head(cos), for_each_head(sin)
    halves = (
        [range(0, 2 * pairs, 2), range(1, 2 * pairs, 2)] if interleaved else [range(pairs), range(pairs, 2 * pairs)]
    )
    p, q = (cut(model, x, {3: half}) for half in halves)
    parts = [
        model.add("SUB", model.add("MUL", p, cos), model.add("MUL", q, sin)),
        model.add("ADD", model.add("MUL", q, cos), model.add("MUL", p, sin)),
    ]
    if interleaved:
        parts = [
            model.reshape(joined([model.reshape(each, [*p.shape, 1]) for each in parts]), [*x.shape[:3], 2 * pairs])
        ]
    if depth > 2 * pairs:
        parts.append(cut(model, x, {3: range(2 * pairs, depth)}))
    return joined(parts) if len(parts) > 1 else parts[0]


ROWS = {
    "fully_connected": Row(_fully_connected, Codes.ANY, has_kernel_weights, fuses=True),
    "matmul": Row(_matmul, Codes.ANY, _matmul_codes),
    "gemm": Row(_gemm, Codes.ANY, lambda node: _is_fully_connected(node) and has_kernel_weights(node)),
    "matmul_integer": Row(_matmul_integer),
    "attention": Row(_attention),
    "rotary_embedding": Row(_rotary_embedding),
}
