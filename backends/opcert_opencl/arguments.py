"""Python values as the bytes of kernel arguments."""

import struct
from array import array
from dataclasses import dataclass
from typing import Any

import pyopencl as cl

from opcert.backend import Tensor
from opcert_opencl.operator import MAX_RANK, Operand

_LONG_MAX = 2**63 - 1
_VECTORS = {f"{name}{lanes}": (code, lanes) for name, code in (("int", "i"), ("long", "q")) for lanes in (2, 4, 8, 16)}


@dataclass(frozen=True, slots=True)
class Placement:
    """Where a tensor lies on the device, in elements."""

    memory: cl.Buffer
    start: int
    pitch: int


def dense(memory: cl.Buffer, tensor: Tensor) -> Placement:
    return Placement(memory, 0, tensor.shape[-1] if tensor.shape else 1)


def packed(ctype: str, value: Any) -> bytes:
    """A vector's missing lanes are zero, and a long takes an infinity as its limit."""
    if ctype == "float":
        return array("f", [value]).tobytes()
    if ctype == "long":
        return struct.pack("q", int(max(-_LONG_MAX - 1, min(value, _LONG_MAX))))
    if ctype == "int":
        return struct.pack("i", value)
    code, lanes = _VECTORS[ctype]
    return array(code, [*value, *[0] * (lanes - len(value))]).tobytes()


def view(operand: Operand, placement: Placement) -> bytes:
    """See kernels/library/coordinates.cl."""
    strides = [placement.pitch, 1]
    for size in operand.tensor.shape[-2:0:-1]:
        strides.insert(0, strides[0] * size)
    rank = len(operand.tensor.shape)
    lanes = [0 if axis is None else strides[axis - rank] for axis in operand.axes]
    return packed("int8", [*lanes, *[0] * (MAX_RANK + 1 - len(lanes)), placement.start])


def channel(operand: Operand) -> bytes:
    """The view of a tensor's per-channel scales."""
    return packed("int8", [axis == operand.tensor.channel_axis for axis in operand.axes])
