"""Convolutions."""

from collections.abc import Callable
from dataclasses import replace

from opcert.backend import Node
from opcert_opencl.attributes import Attribute, whole
from opcert_opencl.axes import sizes
from opcert_opencl.limits import ACTIVATION
from opcert_opencl.operator import Lowering, Operand, Operator, present, require
from opcert_opencl.operators.products import product
from opcert_opencl.operators.weighted import RESULT, bias_operand, weighted
from opcert_opencl.operators.windows import SPREADING, as_volume, slide, sliding, steps, window
from opcert_opencl.templates import Template, template


def _grouped(node: Node) -> Lowering:
    x, weights = (as_volume(node, tensor) for tensor in present(node)[:2])
    return _convolution(node, x, weights, node.attrs["groups"])


def _depthwise(node: Node) -> Lowering:
    """A convolution with a group for each channel, once the weights' first and last axes are swapped."""
    x, weights = (as_volume(node, tensor) for tensor in present(node)[:2])
    channels = sizes(x)[-1]
    require(sizes(weights)[-1] == channels * node.attrs["multiplier"], "the weights need channels * multiplier filters")
    one, *spatial, filters = weights.axes
    return _convolution(node, x, Operand(weights.tensor, (filters, *spatial, one)), channels)


def _convolution(node: Node, x: Operand, weights: Operand, groups: int) -> Lowering:
    filters, *taps, channels = sizes(weights)
    require(sizes(x)[-1] == channels * groups, "the channels of x differ from those of the weights")
    per_group = filters // max(groups, 1)
    require(per_group * groups == filters, "the groups do not divide the filters")
    bias = bias_operand(node, filters, weights.axes[0], lane=node.attrs["layout"].index("C"))
    return slide(node, [x, weights, bias], taps, filters, channels=channels, filters=per_group)


def _plain(position: str) -> Template:
    return template("convolution", position=position, result=RESULT, sum="total", column="filter")


def _operator(lower: Callable[[Node], Lowering], position: str, **attributes: Attribute) -> Operator:
    """Tiled, it is a product of the windows' patches and the filters."""
    patches = product(
        "x",
        "weights",
        RESULT,
        parameters="int8 order, int16 window, int4 taps, int channels",
        left_run=f"channel_run($pixel.s4, {position}(window, $pixel.lo, $tap), set, $parts.w, channels)",
        left_present="on_input(window, (int4)(run.first.s123, 0))",
        right_run="channel_run(set * columns + column, $tap, 0, $parts.w, channels)",
        pixel="in_volume(at, order)",
        tap="(int4)($parts.xyz, 0)",
        parts="split_term(k, taps, channels)",
    )
    return replace(weighted(_plain(position), lower, **attributes), scheme="product", tiled_code=patches)


OPERATORS = {
    "conv2d": _operator(_grouped, "tap_position", **sliding(2), dilation=steps(2), groups=whole(1)),
    "conv3d": _operator(_grouped, "tap_position", **sliding(3), dilation=steps(3), groups=whole(1)),
    "depthwise_conv2d": replace(
        weighted(_plain("tap_position"), _depthwise, **sliding(2), dilation=steps(2), multiplier=whole(1)),
        scheme="window",
        tiled_code=window(
            accumulator="$total", element="$x.units", term="values[lane] * $weights.units", result=RESULT
        ),
    ),
    "transpose_conv2d": _operator(
        _grouped, "source_position", **SPREADING, dilation=steps(2), groups=whole(1), activation=ACTIVATION
    ),
}
