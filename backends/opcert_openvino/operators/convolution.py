"""Convolutions."""

from opcert.backend import Node
from opcert_openvino.operators.row import Row
from opcert_openvino.operators.windows import pads_with_overhang, sides, spatial_size
from opcert_openvino.values import Value, along_channels, ops, reshape, shape_of, transpose


def _split_filters(weights: Value, groups: int) -> Value:
    filters, *rest = shape_of(weights)
    return reshape(weights, [groups, filters // groups, *rest])


def _grouped_weights(node: Node, weights: Value) -> Value:
    return weights if node.attrs["groups"] == 1 else _split_filters(weights, node.attrs["groups"])


def _depthwise_weights(node: Node, weights: Value) -> Value:
    _, filters, *kernel = shape_of(weights)
    return reshape(weights, [filters // node.attrs["multiplier"], node.attrs["multiplier"], 1, *kernel])


def _transposed_weights(node: Node, weights: Value) -> Value:
    """The runtime wants the input's channels before the output's."""
    return transpose(_grouped_weights(node, weights), [1, 0, 2, 3] if node.attrs["groups"] == 1 else [0, 2, 1, 3, 4])


def _biased(x: Value, bias: Value | None) -> Value:
    return x if bias is None else ops.add(x, along_channels(bias, x))


def _convolve(node: Node, x: Value, weights: Value, bias: Value | None) -> Value:
    operation = ops.convolution if node.attrs.get("groups") == 1 else ops.group_convolution
    pads = pads_with_overhang(node, spatial_size(node, node.inputs[1]))
    return _biased(operation(x, weights, list(node.attrs["stride"]), *pads, list(node.attrs["dilation"])), bias)


def _spread(node: Node, x: Value, weights: Value, bias: Value | None) -> Value:
    operation = ops.convolution_backprop_data if node.attrs["groups"] == 1 else ops.group_convolution_backprop_data
    before, after = sides(node.attrs["pads"])
    stride, dilation, extra = (list(node.attrs[name]) for name in ("stride", "dilation", "output_padding"))
    result = operation(x, weights, stride, pads_begin=before, pads_end=after, dilations=dilation, output_padding=extra)
    return _biased(result, bias)


_GROUPED = Row(_convolve, channels_first=True, weights=_grouped_weights, wants_unsigned=True)

ROWS = {
    "conv2d": _GROUPED,
    "conv3d": _GROUPED,
    "depthwise_conv2d": Row(_convolve, channels_first=True, weights=_depthwise_weights, wants_unsigned=True),
    "transpose_conv2d": Row(_spread, channels_first=True, weights=_transposed_weights),
}
