"""The geometry that convolutions and pools share. Kernels see volumes, and an image is a volume one element deep."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from opcert.backend import Node, Shape, Tensor
from opcert_opencl.attributes import FLAG, LAYOUT, Attribute, one_of, wholes
from opcert_opencl.axes import in_layout, sizes
from opcert_opencl.limits import ACTIVATION
from opcert_opencl.operator import MAX_RANK, Axes, Lowering, Operand, one_sweep, require
from opcert_opencl.templates import Template, template

_SPATIAL = 3


def steps(axes: int) -> Attribute:
    return wholes(axes, least=1)


def sliding(axes: int) -> dict[str, Attribute]:
    """The attributes of an operator whose output has an element for each window of its input."""
    layout = LAYOUT if axes == 2 else one_of("NDHWC", "NCDHW")
    pads = wholes(2 * axes, least=0)
    return {"stride": steps(axes), "pads": pads, "ceil": FLAG, "layout": layout, "activation": ACTIVATION}


SPREADING = {"stride": steps(2), "pads": wholes(4, least=0), "output_padding": wholes(2, least=0), "layout": LAYOUT}
"""The attributes of an operator whose input has an element for each window of its output."""


def window(**blanks: str) -> Template:
    """kernels/window.cl. By default it sums."""
    defaults = {"parameters": "", "start": "0", "combine": "SUM", "term": "values[lane]"}
    return template("window", **defaults | blanks, sum="totals[row][lane]", column="out.s5 + lane")


class _Axis(NamedTuple):
    size: int
    taps: int
    stride: int
    dilation: int
    before: int
    after: int

    @property
    def extent(self) -> int:
        return (self.taps - 1) * self.dilation + 1


def as_volume(node: Node, tensor: Tensor) -> Operand:
    layout = node.attrs["layout"]
    require(len(tensor.shape) == len(layout), f"{tensor.name} has rank {len(tensor.shape)}, not {len(layout)}")
    return Operand(tensor, _axes(layout, "NDHWC", None))


def deepened(values: Sequence[int], missing: int) -> tuple[int, ...]:
    """A value for each of a volume's spatial axes."""
    return (missing,) * (_SPATIAL - len(values)) + tuple(values)


def slide(node: Node, inputs: Sequence[Operand], taps: Sequence[int], depth: int, **parameters: Any) -> Lowering:
    """Slides a window over the first input, or spreads that over the output, which has `depth` channels."""
    attrs, (images, *size, _) = node.attrs, sizes(inputs[0])
    placing = (attrs.get(name, ()) for name in ("stride", "dilation", "pads", "output_padding"))
    counts, geometry = _geometry(tuple(size), tuple(taps), attrs.get("ceil", False), *placing)
    # The output has no more axes than a volume, so the last lane of its coordinates is always 0.
    order = _axes(attrs["layout"], "DHW_NC", MAX_RANK - 1)
    return one_sweep(in_layout(node, images, counts, depth), inputs, order=order, **geometry, **parameters)


@cache
def _axes(layout: str, letters: str, missing: int | None) -> Axes:
    return tuple(layout.index(letter) if letter in layout else missing for letter in letters)


@lru_cache(maxsize=256)
def _geometry(
    size: Shape, taps: Shape, ceil: bool, stride: Shape, dilation: Shape, pads: Shape, output_padding: Shape
) -> tuple[Sequence[int], Mapping[str, Shape]]:
    """The output's size, and the kernel's parameters. Each node is lowered once to check it and again to plan it."""
    count = len(stride)
    taps, stride, dilation = (deepened(each, 1) for each in (taps, stride, dilation))
    before, after = deepened(pads[::2], 0), deepened(pads[1::2], 0)
    require(min(taps) > 0, "the window is empty")
    axes = list(map(_Axis, size, taps, stride, dilation, before, after))[-count:]
    counts = list(map(_spread, axes, output_padding)) if output_padding else [_windows(axis, ceil) for axis in axes]
    # The spare lane of the stride is 1, because a kernel may divide by it.
    return counts, {"window": (*stride, 1, *dilation, 0, *before, 0, *size), "taps": taps}


def _windows(axis: _Axis, ceil: bool) -> int:
    room = axis.before + axis.size + axis.after - axis.extent
    require(room >= 0, "the window is larger than the padded input")
    count = room // axis.stride + 1
    overhangs = ceil and room % axis.stride > 0 and count * axis.stride < axis.before + axis.size
    return count + overhangs


def _spread(axis: _Axis, extra: int) -> int:
    require(extra < max(axis.stride, axis.dilation), "output padding must be below the stride or the dilation")
    size = (axis.size - 1) * axis.stride + axis.extent - axis.before - axis.after + extra
    require(min(axis.size, size) > 0, "the input or the output is empty along a spatial axis")
    return size
