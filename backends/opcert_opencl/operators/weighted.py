"""Dot products with weights and an optional bias."""

from collections.abc import Callable

import numpy as np

from opcert.backend import DTYPES, Node, Tensor
from opcert_opencl.attributes import Attribute, whole
from opcert_opencl.axes import along, as_nhwc, sizes, with_free_lane
from opcert_opencl.limits import ACTIVATION
from opcert_opencl.operator import Lowering, Operand, Operator, one_sweep, present, require, zero
from opcert_opencl.operators.windows import STEPS, WINDOW, slide
from opcert_opencl.signatures import FLOATS, QUANTIZED, signatures
from opcert_opencl.templates import template

_SIGNATURES = signatures("T T T T", FLOATS).union(
    *(signatures(f"T {weights} S32 T", QUANTIZED) for weights in ("T", "QSYMM8", "QSYMM8_PER_CHANNEL"))
)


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
    bias = _bias(node, filters, weights.axes[0], lane=0)
    return slide(node, [x, weights, bias], taps, filters, channels=channels, filters=per_group)


def _fully_connected(node: Node) -> Lowering:
    x, weights = present(node)[:2]
    require(len(weights.shape) == 2, "the weights are not a matrix")
    units, terms = weights.shape
    require(x.shape[-1:] == (terms,), "the last axis of x differs from that of the weights")
    last = len(x.shape) - 1
    inputs = [
        with_free_lane(x, range(last), last),
        with_free_lane(weights, along(weights, last).axes, 1),
        _bias(node, units, 0, lane=last),
    ]
    return one_sweep((*x.shape[:-1], units), inputs, terms=terms, units=units)


def _bias(node: Node, filters: int, filter_axis: int | None, lane: int) -> Operand:
    """Also checks that the weights' and the bias's scales let a filter be summed in integers."""
    x, weights, *biases = present(node)
    quantized = x.dtype.kind == "quantized"
    if weights.dtype.per_channel:
        require(weights.channel_axis == filter_axis, "the weights' scales do not run along the filters")
    if not biases:
        return zero(DTYPES["S32"] if quantized else x.dtype)
    (bias,) = biases
    require(bias.shape == (filters,), "the bias needs one value for each output channel")
    require(not quantized or _in_product_units(bias, x, weights), "the bias needs the scale of x times the weights'")
    return along(bias, lane)


def _in_product_units(bias: Tensor, x: Tensor, weights: Tensor) -> bool:
    scale, x_scale, weight_scale = (np.array(tensor.scale, float) for tensor in (bias, x, weights))
    if bias.zero_point or scale.shape != weight_scale.shape:
        return False
    return bool((abs(x_scale * weight_scale - scale) <= scale * 2.0**-22).all())


def _weighted(name: str, lower: Callable[[Node], Lowering], **attributes: Attribute) -> Operator:
    return Operator(("x", "weights", "bias"), _SIGNATURES, template(name), lower, attributes, optional=1)


OPERATORS = {
    "conv2d": _weighted("convolution", _conv2d, **WINDOW, dilation=STEPS, groups=whole(1)),
    "depthwise_conv2d": _weighted("convolution", _depthwise_conv2d, **WINDOW, dilation=STEPS, multiplier=whole(1)),
    "fully_connected": _weighted("fully_connected", _fully_connected, activation=ACTIVATION),
}
