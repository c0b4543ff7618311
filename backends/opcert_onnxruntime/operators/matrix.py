"""Matrix products, attention and rotary embedding."""

import math
from typing import Any

import numpy as np

from opcert.backend import Node, Tensor, Unsupported, detours
from opcert_onnxruntime.model import Model, Value
from opcert_onnxruntime.operators.row import Row
from opcert_onnxruntime.quantization import parameters, with_parameters


def _fully_connected(model: Model, node: Node, x: Value, weights: Value, bias: Value | None) -> Value:
    """Gemm takes matrices only, so the leading axes are flattened around it."""
    assert node.inputs[0]
    (*batch, k), out = node.inputs[0].shape, node.outputs[0]
    if len(batch) != 1:
        x = model.reshape(x, [math.prod(batch), k])
    if not x.holds_integers:
        result = model.add("Gemm", x, weights, bias, transB=1)
    else:
        operands = with_parameters(model, [x, weights], node.inputs)
        result = model.add("QGemm", *operands, bias, *parameters(model, out), transB=1)
    return result if len(batch) == 1 else model.reshape(result, out.shape)


def _operands(node: Node) -> list[Tensor]:
    return [each for each in node.inputs if each]


def _transposed(model: Model, x: Value, tensor: Tensor, flag: bool) -> Value:
    """The optimizer folds this into a constant, or into FusedMatMul."""
    rank = len(tensor.shape)
    if not flag or rank < 2:
        return x
    model.detours.add(detours.COMPOSED, "Transpose")
    return model.add("Transpose", x, perm=[*range(rank - 2), rank - 1, rank - 2])


def _by_column(model: Model, values: Value, b: Tensor, columns: int) -> Value:
    """Beside a stack of matrices, ONNX wants a row of parameters for each."""
    return values if len(b.shape) == 2 else model.add("Expand", values, model.constant([*b.shape[:-2], 1, columns]))


def _matmul(model: Model, node: Node, a: Value, b: Value) -> Value:
    (left, right), out = _operands(node), node.outputs[0]
    a, b = (
        _transposed(model, a, left, node.attrs["transpose_a"]),
        _transposed(model, b, right, node.attrs["transpose_b"]),
    )
    if out.scale is None or not a.holds_integers:
        return model.add("MatMul", a, b)
    b_parameters = [
        _by_column(model, each, right, out.shape[-1]) if right.dtype.per_channel else each
        for each in parameters(model, right)
    ]
    return model.add("QLinearMatMul", a, *parameters(model, left), b, *b_parameters, *parameters(model, out))


def _gemm(model: Model, node: Node, a: Value, b: Value, c: Value | None) -> Value:
    factors: dict[str, Any] = {name: float(node.attrs[name]) for name in ("alpha", "beta")}
    return model.add("Gemm", a, b, c, transA=node.attrs["transpose_a"], transB=node.attrs["transpose_b"], **factors)


def _quantized_gemm(model: Model, node: Node, a: Value, b: Value, c: Value | None) -> Value:
    """QGemm has no beta: it adds c to the integer sum, which alpha then scales."""
    operands = *with_parameters(model, [a, b], node.inputs), c, *parameters(model, node.outputs[0])
    transposes = {"transA": node.attrs["transpose_a"], "transB": node.attrs["transpose_b"]}
    return model.add("QGemm", *operands, alpha=float(node.attrs["alpha"]), **transposes)


def _scales_c_by_alpha(node: Node) -> bool:
    return len(_operands(node)) == 2 or node.attrs["alpha"] == node.attrs["beta"]


def _matmul_integer(model: Model, node: Node, a: Value, b: Value, a_zero: Value | None, b_zero: Value | None) -> Value:
    _, right, rows, columns = node.inputs
    if rows and rows.size != 1:
        raise Unsupported("the runtime refuses a zero point for each row, although ONNX allows it")
    if b_zero and right and columns and columns.shape:
        b_zero = _by_column(model, b_zero, right, columns.size)
    return model.add("MatMulInteger", a, b, a_zero, b_zero, gives=np.int32)


def _attention(model: Model, node: Node, q: Value, k: Value, v: Value, mask: Value | None) -> Value:
    query, key, _, *masks = _operands(node)
    (batch, _, queries, _), keys, causal = query.shape, key.shape[2], node.attrs["causal"]
    if not (query.size and keys):
        raise Unsupported("the runtime refuses attention without a batch, queries or keys")
    if masks and masks[0].shape[-2:] != (queries, keys):
        # The runtime does not broadcast these two axes, and ONNX would pad the last.
        model.detours.add(detours.COMPOSED, "Expand")
        mask = model.add("Expand", mask, model.constant([queries, keys]))
    # Given the number of keys that are not padding, ONNX aligns the last query with the last of them.
    lengths = model.constant([keys] * batch) if causal == "bottom_right" else None
    scale: dict[str, Any] = {"scale": float(node.attrs["scale"])} if node.attrs["scale"] else {}
    return model.add("Attention", q, k, v, mask, None, None, lengths, is_causal=causal != "none", **scale)


def _rotary_embedding(model: Model, node: Node, x: Value, cos: Value, sin: Value, positions: Value | None) -> Value:
    """ONNX takes tokens before heads only where the heads are merged into the last axis."""
    shape, (rows, *_, pairs), axis = node.outputs[0].shape, _operands(node)[1].shape, node.attrs["sequence_axis"]
    if positions and shape[axis] > rows:
        raise Unsupported("the runtime refuses more tokens than the tables have rows, although ONNX allows it")
    inputs = cos, sin, positions and model.cast(positions, np.int64)
    attributes = {"interleaved": node.attrs["interleaved"], "rotary_embedding_dim": 2 * pairs}
    if axis == 2:
        return model.add("RotaryEmbedding", x, *inputs, **attributes)
    merged = model.reshape(x, [*shape[:2], shape[2] * shape[3]])
    return model.reshape(model.add("RotaryEmbedding", merged, *inputs, num_heads=shape[2], **attributes), shape)


ROWS = {
    "fully_connected": Row(_fully_connected, quantized=_fully_connected),
    "matmul": Row(_matmul, quantized=_matmul),
    "gemm": Row(_gemm, quantized=_quantized_gemm, quantized_when=_scales_c_by_alpha),
    "matmul_integer": Row(_matmul_integer),
    "attention": Row(_attention),
    "rotary_embedding": Row(_rotary_embedding),
}
