"""Resizing, of whole images and of boxes."""

import math
from typing import Any

from opcert.backend import Node
from opcert_opencl.attributes import FLAG, LAYOUT, NUMBER, POSITIVE, one_of, whole, wholes
from opcert_opencl.axes import along, as_nhwc, in_layout, is_nchw, sizes, with_free_lane
from opcert_opencl.operator import Lowering, Operator, one_sweep, present, require
from opcert_opencl.signatures import FLOATS, INTEGERS, NUMBERS, QUANTIZED, signatures
from opcert_opencl.templates import template

_BLENDED = (
    "blend("
    "blend($x[pixel(image, below, out.s3)], $x[pixel(image, (int2)(above.x, below.y), out.s3)], weight.x), "
    "blend($x[pixel(image, (int2)(below.x, above.y), out.s3)], $x[pixel(image, above, out.s3)], weight.x), "
    "weight.y)"
)
"""The four pixels from `below` to `above`, by `weight`. Only a template can read a tensor, so this is no function."""


def _resize(node: Node) -> Lowering:
    x = as_nhwc(node, *present(node))
    images, *size, channels = sizes(x)
    require(all(size), "there is nothing to resize")
    require(
        node.attrs["mode"] == "nearest" or x.tensor.dtype.kind != "integer", "integers are resized by nearest alone"
    )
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


def _boxes(node: Node, **parameters: Any) -> Lowering:
    images, boxes, indices = present(node)
    x = as_nhwc(node, images)
    _, *size, channels = sizes(x)
    require(all(size), "there is nothing to sample")
    require(len(indices.shape) == 1 and boxes.shape == (*indices.shape, 4), "each index needs a box of four numbers")
    inputs = [x, with_free_lane(boxes, [0], 1), along(indices, 0)]
    shape = in_layout(node, indices.size, node.attrs["to"], channels)
    return one_sweep(shape, inputs, nchw=is_nchw(node), size=size, **parameters)


def _crop_resize(node: Node) -> Lowering:
    return _boxes(
        node,
        columns=(0, 1),
        stretch=[size - 1 for size in sizes(as_nhwc(node, present(node)[0]))[1:3]],
        scale=1,
        shift=0,
        least=-math.inf,
        parts=[max(count - 1, 1) for count in node.attrs["to"]],
        centred=[count == 1 for count in node.attrs["to"]],
        samples=1,
        margin=0,
        bilinear=node.attrs["mode"] == "bilinear",
    )


def _roi_align(node: Node) -> Lowering:
    return _boxes(
        node,
        columns=(1, 0),
        stretch=(1, 1),
        scale=node.attrs["spatial_scale"],
        shift=0.5 if node.attrs["aligned"] else 0,
        least=-math.inf if node.attrs["aligned"] else 1,
        parts=node.attrs["to"],
        centred=(1, 1),
        margin=1,
        extrapolation=0,
        bilinear=True,
    )


_SHARED = {"to": wholes(2, least=1), "layout": LAYOUT}
_MODE = one_of("nearest", "bilinear")
_COORDINATES = one_of("asymmetric", "half_pixel", "align_corners")
_BOXES = template("boxes", blended=_BLENDED)

OPERATORS = {
    "resize": Operator(
        ["x"],
        signatures("T T", NUMBERS),
        template("resize", blended=_BLENDED),
        _resize,
        {**_SHARED, "mode": _MODE, "coordinates": _COORDINATES, "nearest": one_of("floor", "half_up", "half_down")},
    ),
    "crop_resize": Operator(
        ["x", "boxes", "indices"],
        signatures("T F32 S32 T", FLOATS) | signatures("T F32 S32 F32", FLOATS + INTEGERS),
        _BOXES,
        _crop_resize,
        {**_SHARED, "mode": _MODE, "extrapolation": NUMBER},
    ),
    "roi_align": Operator(
        ["x", "boxes", "indices"],
        signatures("T T S32 T", FLOATS) | signatures("T T S64 T", FLOATS) | signatures("T F32 S32 T", QUANTIZED),
        _BOXES,
        _roi_align,
        {**_SHARED, "spatial_scale": POSITIVE, "samples": whole(0), "aligned": FLAG},
    ),
}
