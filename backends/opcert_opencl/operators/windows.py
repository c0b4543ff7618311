"""The geometry that convolutions and pools share."""

from collections.abc import Sequence
from typing import Any

from opcert.backend import Node
from opcert_opencl.attributes import FLAG, LAYOUT, wholes
from opcert_opencl.axes import in_layout, is_nchw, sizes
from opcert_opencl.limits import ACTIVATION
from opcert_opencl.operator import Lowering, Operand, one_sweep, require

STEPS = wholes(2, least=1)
WINDOW = {"stride": STEPS, "pads": wholes(4, least=0), "ceil": FLAG, "layout": LAYOUT, "activation": ACTIVATION}


def slide(node: Node, inputs: Sequence[Operand], taps: Sequence[int], depth: int, **parameters: Any) -> Lowering:
    """Slides a window over the first input, for an output of `depth` channels."""
    images, *size, _ = sizes(inputs[0])
    stride, pads, dilation = node.attrs["stride"], node.attrs["pads"], node.attrs.get("dilation", (1, 1))
    before, after = pads[::2], pads[1::2]
    counts = [
        _count(node.attrs["ceil"], *axis) for axis in zip(size, taps, stride, dilation, before, after, strict=True)
    ]
    shape, window = in_layout(node, images, counts, depth), (*stride, *dilation, *before, *size)
    return one_sweep(shape, inputs, nchw=is_nchw(node), window=window, taps=taps, **parameters)


def _count(ceil: bool, size: int, taps: int, stride: int, dilation: int, before: int, after: int) -> int:
    room = before + size + after - ((taps - 1) * dilation + 1)
    require(taps > 0, "the window is empty")
    require(room >= 0, "the window is larger than the padded input")
    count = room // stride + 1
    overhangs = ceil and room % stride > 0 and count * stride < before + size
    return count + overhangs
