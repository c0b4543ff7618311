"""Convolutions."""

from opcert.backend import Node
from opcert_opencl.attributes import whole
from opcert_opencl.axes import as_nhwc, sizes
from opcert_opencl.operator import Lowering, Operand, present, require
from opcert_opencl.operators.weighted import bias_operand, weighted
from opcert_opencl.operators.windows import STEPS, WINDOW, slide


def _conv2d(node: Node) -> Lowering:
    x, weights = (as_nhwc(node, tensor) for tensor in present(node)[:2])
    return _convolution(node, x, weights, node.attrs["groups"])


def _depthwise_conv2d(node: Node) -> Lowering:
    """A convolution with a group for each channel, once the weights' first and last axes are swapped."""
    x, weights = (as_nhwc(node, tensor) for tensor in present(node)[:2])
    channels = sizes(x)[3]
    require(sizes(weights)[3] == channels * node.attrs["multiplier"], "the weights need channels * multiplier filters")
    one, down, across, filters = weights.axes
    return _convolution(node, x, Operand(weights.tensor, (filters, down, across, one)), channels)


def _convolution(node: Node, x: Operand, weights: Operand, groups: int) -> Lowering:
    filters, *taps, channels = sizes(weights)
    require(sizes(x)[3] == channels * groups, "the channels of x differ from those of the weights")
    per_group = filters // max(groups, 1)
    require(per_group * groups == filters, "the groups do not divide the filters")
    bias = bias_operand(node, filters, weights.axes[0], lane=0)
    return slide(node, [x, weights, bias], taps, filters, channels=channels, filters=per_group)


OPERATORS = {
    "conv2d": weighted("convolution", _conv2d, **WINDOW, dilation=STEPS, groups=whole(1)),
    "depthwise_conv2d": weighted("convolution", _depthwise_conv2d, **WINDOW, dilation=STEPS, multiplier=whole(1)),
}
