"""Pooling."""

import math
from typing import Any

from opcert.backend import Node
from opcert_openvino.operators.row import Row, always
from opcert_openvino.operators.windows import pads_with_overhang, sides, spatial_size
from opcert_openvino.values import Value, constant, like, ops, reshape, shape_of


def _window(node: Node) -> dict[str, Any]:
    """The plain `ceil` would keep a last window that starts beyond the input."""
    before, after = sides(node.attrs["pads"])
    return {
        "kernel_shape": list(node.attrs["kernel"]),
        "strides": list(node.attrs["stride"]),
        "pads_begin": before,
        "pads_end": after,
        "rounding_type": "ceil_torch" if node.attrs["ceil"] else "floor",
    }


def _max_pool(node: Node, x: Value) -> Value:
    return ops.max_pool(x, dilations=list(node.attrs["dilation"]), **_window(node)).output(0)


def _avg_pool(node: Node, x: Value) -> Value:
    return ops.avg_pool(x, exclude_pad=not node.attrs["count_padding"], **_window(node))


def _l2_pool(node: Node, x: Value) -> Value:
    """A sum is the mean over whole windows, times their size."""
    squares, kernel, divisor = ops.multiply(x, x), node.attrs["kernel"], node.attrs["divisor"]
    if divisor != "none":
        return ops.sqrt(ops.avg_pool(squares, exclude_pad=divisor == "input", **_window(node)))
    mean = ops.avg_pool(squares, list(node.attrs["stride"]), *pads_with_overhang(node, kernel), list(kernel), False)
    return ops.sqrt(ops.multiply(mean, like(math.prod(kernel), x)))


def _max_unpool(node: Node, x: Value, indices: Value) -> Value:
    """A scatter into each plane of zeros."""
    (images, channels, height, width), size = shape_of(x), spatial_size(node, node.outputs[0])
    zeros = ops.broadcast(like(0, x), constant([images, channels, math.prod(size)]))
    indices, x = (reshape(each, [images, channels, height * width]) for each in (indices, x))
    return reshape(ops.scatter_elements_update(zeros, indices, x, constant(2)), [images, channels, *size])


def _skips_wide_pads(node: Node) -> bool:
    skips = node.attrs["divisor"] == "input" if "divisor" in node.attrs else not node.attrs["count_padding"]
    return skips and any(pad >= node.attrs["kernel"][index // 2] for index, pad in enumerate(node.attrs["pads"]))


_EMPTY = {"OpenVINO refuses to pool an empty batch": lambda node: not node.outputs[0].size}
_MEANS = {**_EMPTY, "OpenVINO's AvgPool refuses uncounted padding as large as the kernel": _skips_wide_pads}
_MAX = Row(_max_pool, _EMPTY, channels_first=True)
_AVERAGE = Row(_avg_pool, _MEANS, channels_first=True)

ROWS = {
    "max_pool2d": _MAX,
    "max_pool3d": _MAX,
    "avg_pool2d": _AVERAGE,
    "avg_pool3d": _AVERAGE,
    "l2_pool2d": Row(_l2_pool, _MEANS, composed=always, channels_first=True, in_f32=True),
    "max_unpool2d": Row(_max_unpool, composed=always, channels_first=True),
}
