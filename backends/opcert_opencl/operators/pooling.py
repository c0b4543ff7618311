"""Pools."""

from opcert.backend import Node
from opcert_opencl.attributes import FLAG
from opcert_opencl.axes import as_nhwc, sizes
from opcert_opencl.operator import Lowering, Operator, present
from opcert_opencl.operators.windows import STEPS, WINDOW, slide
from opcert_opencl.signatures import REALS, signatures
from opcert_opencl.templates import template


def _max_pool2d(node: Node) -> Lowering:
    x = as_nhwc(node, *present(node))
    return slide(node, [x], node.attrs["kernel"], sizes(x)[3])


def _avg_pool2d(node: Node) -> Lowering:
    x = as_nhwc(node, *present(node))
    _, height, width, channels = sizes(x)
    top, bottom, left, right = node.attrs["pads"] if node.attrs["count_padding"] else (0, 0, 0, 0)
    first, end = (-top, -left), (height + bottom, width + right)
    return slide(node, [x], node.attrs["kernel"], channels, counted_from=first, counted_to=end)


_SIGNATURES = signatures("T T", REALS)
_POOL = {**WINDOW, "kernel": STEPS}

OPERATORS = {
    "max_pool2d": Operator(["x"], _SIGNATURES, template("max_pool"), _max_pool2d, {**_POOL, "dilation": STEPS}),
    "avg_pool2d": Operator(["x"], _SIGNATURES, template("avg_pool"), _avg_pool2d, {**_POOL, "count_padding": FLAG}),
}
