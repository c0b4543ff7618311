"""Python values as the bytes of a kernel's numbers."""

import struct
from array import array
from collections.abc import Mapping
from typing import Any

from opcert_opencl.kernel_text import Parameter
from opcert_opencl.operator import MAX_RANK, Operand
from opcert_opencl.placement import Placement

_LONG_MAX = 2**63 - 1
_VECTORS = {f"{name}{lanes}": (code, lanes) for name, code in (("int", "i"), ("long", "q")) for lanes in (2, 4, 8, 16)}


def number(parameter: Parameter, value: Any, placements: Mapping[str, Placement]) -> bytes:
    """`value` is what the parameter names: a number, or the operand of which it is a part."""
    match parameter.part:
        case "value":
            return _packed(parameter.ctype, value)
        case "view":
            return _view(value, placements[value.tensor.name])
        case "channel":  # the view of per-channel scales
            return _packed("int8", [axis == value.tensor.channel_axis for axis in value.axes])
        case part:
            return _packed(parameter.ctype, getattr(value.tensor, part))


def _packed(ctype: str, value: Any) -> bytes:
    """A vector's missing lanes are zero, and a long takes an infinity as its limit."""
    if ctype == "float":
        return array("f", [value]).tobytes()
    if ctype == "long":
        return struct.pack("q", int(max(-_LONG_MAX - 1, min(value, _LONG_MAX))))
    if ctype == "int":
        return struct.pack("i", value)
    code, lanes = _VECTORS[ctype]
    return array(code, [*value, *[0] * (lanes - len(value))]).tobytes()


def _view(operand: Operand, placement: Placement) -> bytes:
    """See kernels/library/coordinates.cl."""
    strides = [placement.pitch, 1]
    for size in operand.tensor.shape[-2:0:-1]:
        strides.insert(0, strides[0] * size)
    rank = len(operand.tensor.shape)
    lanes = [0 if axis is None else strides[axis - rank] for axis in operand.axes]
    return _packed("int8", [*lanes, *[0] * (MAX_RANK + 1 - len(lanes)), placement.start])
