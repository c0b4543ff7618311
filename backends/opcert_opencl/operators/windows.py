"""The geometry that convolutions and pools share. Kernels see volumes, and an image is a volume one element deep."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from opcert.backend import Node, Tensor
from opcert_opencl.attributes import FLAG, LAYOUT, Attribute, one_of, wholes
from opcert_opencl.axes import in_layout, sizes
from opcert_opencl.limits import ACTIVATION
from opcert_opencl.operator import MAX_RANK, Lowering, Operand, one_sweep, require

_VOLUME = "NDHWC"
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
    return Operand(tensor, [layout.index(letter) if letter in layout else None for letter in _VOLUME])


def deepened(values: Sequence[int], missing: int) -> tuple[int, ...]:
    """A value for each of a volume's spatial axes."""
    return (*[missing] * (_SPATIAL - len(values)), *values)


def slide(node: Node, inputs: Sequence[Operand], taps: Sequence[int], depth: int, **parameters: Any) -> Lowering:
    """Slides a window over the first input, or spreads that over the output, which has `depth` channels."""
    attrs, (images, *size, _) = node.attrs, sizes(inputs[0])
    taps, stride, dilation = (deepened(each, 1) for each in (taps, attrs["stride"], attrs.get("dilation", ())))
    before, after = (deepened(attrs["pads"][side::2], 0) for side in (0, 1))
    require(min(taps) > 0, "the window is empty")
    axes = list(map(_Axis, size, taps, stride, dilation, before, after))[-len(attrs["stride"]) :]
    if "output_padding" in attrs:
        counts = list(map(_spread, axes, attrs["output_padding"]))
    else:
        counts = [_windows(axis, attrs["ceil"]) for axis in axes]
    # The output has no more axes than a volume, so the last lane of its coordinates is always 0.
    order = [attrs["layout"].index(letter) if letter in attrs["layout"] else MAX_RANK - 1 for letter in "DHW_NC"]
    geometry = {"size": (*size, 1), "taps": taps, "stride": (*stride, 1), "dilation": dilation, "before": before}
    return one_sweep(in_layout(node, images, counts, depth), inputs, order=order, **geometry, **parameters)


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
