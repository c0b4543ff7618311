"""Resizing."""

from opcert.backend import Node
from opcert_opencl.attributes import LAYOUT, one_of, wholes
from opcert_opencl.axes import as_nhwc, in_layout, is_nchw, sizes
from opcert_opencl.operator import Lowering, Operator, one_sweep, present, require
from opcert_opencl.signatures import REALS, signatures
from opcert_opencl.templates import template


def _resize(node: Node) -> Lowering:
    x = as_nhwc(node, *present(node))
    images, *size, channels = sizes(x)
    require(all(size), "there is nothing to resize")
    lines = [_line(node, *axis) for axis in zip(size, node.attrs["to"], strict=True)]
    first, advance, denominator = zip(*lines, strict=True)
    return one_sweep(
        in_layout(node, images, node.attrs["to"], channels),
        [x],
        nchw=is_nchw(node),
        size=size,
        first=first,
        advance=advance,
        denominator=denominator,
        bilinear=node.attrs["mode"] == "bilinear",
    )


def _line(node: Node, size: int, count: int) -> tuple[int, int, int]:
    """The first coordinate and the distance between two, over a denominator that is even so that it has a half."""
    first, advance, half = {
        "asymmetric": (0, 2 * size, count),
        "half_pixel": (size - count, 2 * size, count),
        "align_corners": (0, 2 * (size - 1), max(count - 1, 1)),
    }[node.attrs["coordinates"]]
    if node.attrs["mode"] == "nearest":  # the kernel takes the floor
        first += {"floor": 0, "half_up": half, "half_down": half - 1}[node.attrs["nearest"]]
    return first, advance, 2 * half


_ATTRIBUTES = {
    "to": wholes(2, least=1),
    "mode": one_of("nearest", "bilinear"),
    "coordinates": one_of("asymmetric", "half_pixel", "align_corners"),
    "nearest": one_of("floor", "half_up", "half_down"),
    "layout": LAYOUT,
}

OPERATORS = {"resize": Operator(["x"], signatures("T T", REALS), template("resize"), _resize, _ATTRIBUTES)}
