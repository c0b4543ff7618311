"""Convolutions."""

from typing import Any

from opcert.backend import Node, Unsupported
from opcert_onnxruntime.model import Model, Value
from opcert_onnxruntime.operators.row import Row, Translator
from opcert_onnxruntime.operators.windows import channel_count, spatial_size, window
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


def _reshaped(model: Model, node: Node, weights: Value, shape: list[int]) -> Value:
    """The optimizer moves a DequantizeLinear across a Reshape, and for int8 then fails to load its own graph.
    The Reshape is ours and not the convolution's, so a Flatten keeps the two apart."""
    dequantized = node.outputs[0].scale is not None and not weights.holds_integers
    return model.reshape(model.add("Flatten", weights) if dequantized else weights, shape)


def _grouped(model: Model, node: Node, x: Value, weights: Value, bias: Value | None) -> Value:
    return _convolve(model, node, x, weights, bias, node.attrs["groups"])


def _depthwise_conv2d(model: Model, node: Node, x: Value, weights: Value, bias: Value | None) -> Value:
    filters = channel_count(node, node.outputs[0])
    weights = _reshaped(model, node, weights, [filters, 1, *spatial_size(node, node.inputs[1])])
    return _convolve(model, node, x, weights, bias, filters // node.attrs["multiplier"])


def _transposed(model: Model, node: Node, x: Value, weights: Value, bias: Value | None) -> Value:
    """ConvTranspose wants weights as [channels, filters / groups, height, width]."""
    if any(extra >= stride for extra, stride in zip(node.attrs["output_padding"], node.attrs["stride"], strict=True)):
        raise Unsupported("ONNX Runtime's ConvTranspose requires output padding smaller than the stride")
    groups, kernel = node.attrs["groups"], spatial_size(node, node.inputs[1])
    channels, filters = (channel_count(node, each) for each in (node.inputs[0], node.outputs[0]))
    by_group = _reshaped(model, node, weights, [groups, filters // groups, channels // groups, *kernel])
    swapped = model.reshape(
        model.add("Transpose", by_group, perm=[0, 2, 1, 3, 4]), [channels, filters // groups, *kernel]
    )
    attributes = {**window(node, kernel), "group": groups, "output_padding": node.attrs["output_padding"]}
    return model.add("ConvTranspose", x, swapped, bias, **attributes)


def _row(translator: Translator) -> Row:
    return Row(translator, quantized=translator, channels_first=True)


ROWS = {
    "conv2d": _row(_grouped),
    "conv3d": _row(_grouped),
    "depthwise_conv2d": _row(_depthwise_conv2d),
    "transpose_conv2d": Row(_transposed, channels_first=True),
}
