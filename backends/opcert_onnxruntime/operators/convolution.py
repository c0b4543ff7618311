"""Convolutions."""

from typing import Any

from opcert.backend import Node
from opcert_onnxruntime.model import Model, Value
from opcert_onnxruntime.operators.row import Row, Translator
from opcert_onnxruntime.operators.windows import spatial_size, window
from opcert_onnxruntime.quantization import parameters, with_parameters


def _geometry(node: Node) -> dict[str, Any]:
    """Conv has no ceil mode, but an overhang is zero as padding is, so it becomes more padding."""
    sizes, kernel, counts = (spatial_size(node, each) for each in (*node.inputs[:2], node.outputs[0]))
    geometry = window(node, kernel)
    if node.attrs["ceil"]:
        pads = geometry["pads"]
        for axis, (stride, dilation) in enumerate(zip(node.attrs["stride"], node.attrs["dilation"], strict=True)):
            reach = (counts[axis] - 1) * stride + (kernel[axis] - 1) * dilation + 1
            after = axis + len(kernel)
            pads[after] = max(pads[after], reach - pads[axis] - sizes[axis])
    return geometry


def _convolve(model: Model, node: Node, x: Value, weights: Value, bias: Value | None, groups: int) -> Value:
    out = node.outputs[0]
    if not x.holds_integers:
        return model.add("Conv", x, weights, bias, group=groups, **_geometry(node))
    operands = with_parameters(model, [x, weights], node.inputs)
    return model.add("QLinearConv", *operands, *parameters(model, out), bias, group=groups, **_geometry(node))


def _conv2d(model: Model, node: Node, x: Value, weights: Value, bias: Value | None) -> Value:
    return _convolve(model, node, x, weights, bias, node.attrs["groups"])


def _depthwise_conv2d(model: Model, node: Node, x: Value, weights: Value, bias: Value | None) -> Value:
    filters = node.outputs[0].shape[node.attrs["layout"].index("C")]
    weights = model.reshape(weights, [filters, 1, *spatial_size(node, node.inputs[1])])
    return _convolve(model, node, x, weights, bias, filters // node.attrs["multiplier"])


def _row(translator: Translator) -> Row:
    return Row(translator, quantized=translator, channels_first=True)


ROWS = {"conv2d": _row(_conv2d), "depthwise_conv2d": _row(_depthwise_conv2d)}
