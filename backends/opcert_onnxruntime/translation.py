"""From a graph to an ONNX model. Layouts, quantization and fused activations are handled here for all operators."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from opcert.backend import Graph, Node, Tensor, Unsupported, detours
from opcert.backend.adapters import ACTIVATIONS, has_channels_last, shares_codes, to_channels_first, to_channels_last
from opcert_onnxruntime.model import Model, Value
from opcert_onnxruntime.operators import OPERATORS
from opcert_onnxruntime.operators.row import Row, Translator
from opcert_onnxruntime.quantization import dequantize, quantize, scalar


def translate(graph: Graph) -> Model:
    """Raises `Unsupported` for what ONNX cannot express or the runtime has no kernel for."""
    model = Model(graph)
    with np.errstate(over="ignore"):  # an attribute beyond a float type's range is meant to become infinity
        for node in graph.nodes:
            for tensor, value in zip(node.outputs, _translate_node(model, node), strict=True):
                model.define(tensor.name, value)
    return model


def _translate_node(model: Model, node: Node) -> list[Value]:
    row = OPERATORS.get(node.op)
    if row is None:
        raise Unsupported(f"the adapter does not map {node.op}")
    out = node.outputs[0]
    if node.attrs.get("overflow") == "saturate" and out.dtype.kind == "integer":
        raise Unsupported("ONNX has no saturating integer arithmetic")
    if node.op != "cast" and any(each.dtype.name == "F16" for each in node.tensors):
        model.detours.add(detours.WIDENED, "Cast")
    inputs = [Value(tensor.name, tensor.dtype.storage) if tensor else None for tensor in node.inputs]

    if row.channels_first:
        # The runtime adds transposes of its own around the kernels that it has in NHWC only.
        model.detours.add(detours.TRANSPOSED, "Transpose")
    rank = len(out.shape)
    if not _is_transposed(node, row):
        return [_activate(model, node, each) for each in _compute(model, node, row, inputs)]
    # Ours may be merged into its conversions to and from a blocked layout.
    model.detours.add(detours.TRANSPOSED, "ReorderInput", "ReorderOutput")
    for index, tensor in enumerate(node.inputs):
        if tensor and len(tensor.shape) == rank:
            inputs[index] = model.add("Transpose", inputs[index], perm=to_channels_first(rank))
    results = [_activate(model, node, each) for each in _compute(model, node, row, inputs)]
    return [
        model.add("Transpose", result, perm=to_channels_last(rank)) if len(tensor.shape) == rank else result
        for result, tensor in zip(results, node.outputs, strict=True)
    ]


def _is_transposed(node: Node, row: Row) -> bool:
    return row.channels_first and has_channels_last(node)


def _as_translated(node: Node, row: Row, tensor: Tensor) -> Tensor:
    """The tensor, with its scales on the axis that they have once it is transposed."""
    rank = len(tensor.shape)
    if tensor.channel_axis and rank == len(node.outputs[0].shape) and _is_transposed(node, row):
        return replace(tensor, channel_axis=to_channels_first(rank).index(tensor.channel_axis))
    return tensor


def _compute(model: Model, node: Node, row: Row, inputs: Sequence[Value | None]) -> Sequence[Value]:
    """The operator itself, on codes wherever the runtime can work on them."""

    def apply(translator: Translator, operands: Sequence[Value | None]) -> Sequence[Value]:
        results = translator(model, node, *operands)
        return [results] if isinstance(results, Value) else results

    if not node.quantized:
        return apply(row.plain, inputs)
    # Many operators have no kernel for the integers that hold the codes.
    if row.keeps_codes and shares_codes(node) and (results := model.attempt(lambda: apply(row.plain, inputs))):
        return results
    wide = any(each.dtype.name == "QSYMM16" for each in node.tensors)
    if row.quantized and row.quantized_when(node) and (row.takes_16_bits or not wide):
        return apply(row.quantized, inputs)
    model.detours.add(detours.DEQUANTIZED, "DequantizeLinear")
    reals = [
        dequantize(model, value, _as_translated(node, row, tensor))
        if value and tensor and tensor.scale is not None
        else value
        for value, tensor in zip(inputs, node.inputs, strict=True)
    ]
    return [
        result if out.scale is None else quantize(model, result, out)
        for result, out in zip(apply(row.plain, reals), node.outputs, strict=True)
    ]


def _activate(model: Model, node: Node, x: Value) -> Value:
    """Rounding is monotonic, so clamping the codes afterwards gives what clamping first would."""
    name, out = node.attrs.get("activation", "none"), node.outputs[0]
    if name == "none":
        return x

    def clamp(value: Value) -> Value:
        if name == "relu" and out.scale is None:
            result = model.add("Relu", value)
        else:
            result = model.add("Clip", value, *(scalar(model, bound, value, out) for bound in ACTIVATIONS[name]))
        model.detours.add(detours.SEPARATE_ACTIVATION, result.name)
        return result

    if out.dtype.name == "QSYMM16":  # Clip has no kernel for its codes
        model.detours.add(detours.DEQUANTIZED, "DequantizeLinear")
        return quantize(model, clamp(dequantize(model, x, out)), out)
    return clamp(x)
