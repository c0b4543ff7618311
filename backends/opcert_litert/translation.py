"""From a graph to a LiteRT model. Layouts, quantization and activations are handled here for all operators."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from opcert.backend import Graph, Node, Tensor, Unsupported, detours
from opcert.backend.adapters import to_channels_first, to_channels_last
from opcert_litert.model import F32, Model, permuted, plain
from opcert_litert.operators import OPERATORS
from opcert_litert.operators.clamps import activate
from opcert_litert.operators.row import Codes, Row
from opcert_litert.quantization import dequantize, parameters, quantize

_Operands = Sequence[Tensor | None]


def translate(graph: Graph, dequantized: Sequence[bool]) -> Model:
    """Takes for each node whether it is computed in F32. Raises `Unsupported` for what a model cannot express."""
    model = Model(graph.inputs, graph.constants)
    values = {each.name: each for each in graph.with_role("input", "constant")}
    with np.errstate(over="ignore"):  # an attribute beyond a float type's range is meant to become infinity
        for node, in_floats in zip(graph.nodes, dequantized, strict=True):
            inputs = [each and values[each.name] for each in node.inputs]
            for tensor, value in zip(node.outputs, _translate_node(model, node, inputs, in_floats), strict=True):
                if value in inputs or value.name in model.constants:  # the converter's identity is a RESHAPE too
                    value = model.add("RESHAPE", value, model.constant(tensor.shape), like=tensor)
                values[tensor.name] = value
    model.outputs = [values[each.name] for each in graph.outputs]
    return model


def _translate_node(model: Model, node: Node, inputs: _Operands, dequantized: bool) -> Sequence[Tensor]:
    row = OPERATORS.get(node.op)
    if row is None:
        raise Unsupported(f"LiteRT has no operator for {node.op}")
    compute = _in_floats if dequantized else _on_codes if node.quantized else _apply
    rank = len(node.outputs[0].shape)
    if not node.attrs.get("layout", "").startswith("NC") or row.any_layout:
        return compute(model, node, row, inputs)
    last = to_channels_last(rank)
    inputs = [model.transpose(each, last) if each and len(each.shape) == rank else each for each in inputs]
    node = replace(node, outputs=tuple(permuted(each, last) for each in node.outputs))
    return [model.transpose(each, to_channels_first(rank)) for each in compute(model, node, row, inputs)]


def _on_codes(model: Model, node: Node, row: Row, inputs: _Operands) -> Sequence[Tensor]:
    """Raises `Unsupported` where LiteRT's quantization specification rules out the kernel."""
    quantized = [each for each in (*inputs, *node.outputs) if each and each.scale is not None]
    shared = len(set(map(parameters, quantized))) == 1
    if row.codes is Codes.NEVER or (row.codes is Codes.SHARED and not shared) or not row.codes_when(node):
        raise Unsupported(f"LiteRT has no quantized kernel for this {node.op}")
    if row.codes is Codes.CHOSEN and not shared:
        model.notes.add(detours.COMPOSED)
        inputs = [quantize(model, each, node.outputs[0]) if each in quantized and each else each for each in inputs]
    return _apply(model, node, row, inputs)


def _in_floats(model: Model, node: Node, row: Row, inputs: _Operands) -> Sequence[Tensor]:
    model.notes.add(detours.DEQUANTIZED)
    reals = [dequantize(model, each) if each and each.scale is not None else each for each in inputs]
    outputs = tuple(each if each.scale is None else plain(each.shape, F32) for each in node.outputs)
    results = _apply(model, replace(node, outputs=outputs), row, reals)
    return [
        result if out.scale is None else quantize(model, result, out)
        for result, out in zip(results, node.outputs, strict=True)
    ]


def _apply(model: Model, node: Node, row: Row, inputs: _Operands) -> Sequence[Tensor]:
    results = row.translator(model, node, *inputs)
    if not isinstance(results, Tensor):
        return results
    return [results if row.fuses else activate(model, node, results)]
