"""From a graph to an OpenVINO model. Layouts, quantization and fused activations are handled here for all operators."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import openvino

from opcert.backend import Graph, Node, Tensor
from opcert.backend.adapters import ACTIVATIONS, has_channels_last, shares_codes, to_channels_first, to_channels_last
from opcert_openvino.operators import OPERATORS
from opcert_openvino.operators.row import Row
from opcert_openvino.quantization import dequantize, quantize, with_free_sign
from opcert_openvino.values import Value, convert, element_type, folded, ops, shape_of, shared, transpose

ACTIVATION = "activation"
"""How the names of the operations for an `activation` attribute start."""


def translate(graph: Graph) -> Any:
    """The model's inputs and outputs are in the graph's order."""
    inputs = {
        tensor.name: openvino.op.Parameter(element_type(tensor.dtype.storage), openvino.Shape(tensor.shape))
        for tensor in graph.inputs
    }
    values: dict[str, Value] = {
        name: openvino.op.Constant(shared(array), shared_memory=True) for name, array in graph.constants.items()
    }
    values.update(inputs)
    for node in graph.nodes:
        results = _translate_node(node, [tensor and values[tensor.name] for tensor in node.inputs])
        values.update(zip((tensor.name for tensor in node.outputs), results, strict=True))
    return openvino.Model([ops.result(values[tensor.name]) for tensor in graph.outputs], list(inputs.values()))


def _translate_node(node: Node, inputs: Sequence[Value | None]) -> list[Value]:
    row = OPERATORS[node.op]
    on_codes = row.keeps_codes and shares_codes(node)
    operands = [
        None if value is None else _operand(node, row, index, value, on_codes) for index, value in enumerate(inputs)
    ]
    results = row.translator(node, *operands)
    return [
        _result(node, row, tensor, value, on_codes)
        for tensor, value in zip(node.outputs, results if isinstance(results, list) else [results], strict=True)
    ]


def _operand(node: Node, row: Row, index: int, value: Value, on_codes: bool) -> Value:
    tensor = node.inputs[index]
    assert tensor

    def arranged(x: Value) -> Value:
        return _arranged(node, row, index, x)

    if tensor.scale is None or on_codes:
        value = arranged(value)
        return convert(value, np.float32) if row.in_f32 and tensor.dtype.kind == "float" else value
    # The 8-bit kernels are chosen only where dequantizing starts from a constant, an input or a FakeQuantize.
    if tensor.role == "constant":
        return dequantize(value, tensor, lambda x: folded(arranged(x)))
    real = dequantize(value, tensor)
    if row.wants_unsigned and index == 0 and tensor.role == "input" and tensor.dtype.name == "QASYMM8_SIGNED":
        real = with_free_sign(real, tensor)
    return arranged(real)


def _arranged(node: Node, row: Row, index: int, value: Value) -> Value:
    rank = len(node.outputs[0].shape)
    if _is_transposed(node, row) and len(shape_of(value)) == rank:
        value = transpose(value, to_channels_first(rank))
    return row.weights(node, value) if row.weights and index == 1 else value


def _result(node: Node, row: Row, tensor: Tensor, value: Value, on_codes: bool) -> Value:
    if (name := node.attrs.get("activation", "none")) != "none":
        value = ops.relu(value) if name == "relu" else ops.clamp(value, *map(float, ACTIVATIONS[name]))
        value.set_friendly_name(f"{ACTIVATION}:{tensor.name}")
    if _is_transposed(node, row):
        value = transpose(value, to_channels_last(len(tensor.shape)))
    return convert(value, tensor.dtype.storage) if tensor.scale is None or on_codes else quantize(value, tensor)


def _is_transposed(node: Node, row: Row) -> bool:
    return row.channels_first and has_channels_last(node)
