"""Where tensors lie on the device."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from math import prod

import numpy as np
import pyopencl as cl
import pyopencl.array

from opcert.backend import Array, Needs, Tensor
from opcert_opencl.images import TEXEL

_CHANNEL_TYPES = {
    1: cl.channel_type.UNSIGNED_INT8,
    2: cl.channel_type.UNSIGNED_INT16,
    4: cl.channel_type.UNSIGNED_INT32,
}


@dataclass(frozen=True, slots=True)
class Placement:
    """In elements."""

    memory: cl.Buffer
    start: int
    pitch: int


def allocated(context: cl.Context, nbytes: int) -> cl.Buffer:
    """OpenCL has no empty buffers."""
    return cl.Buffer(context, cl.mem_flags.READ_WRITE, max(nbytes, 1))


def uploaded(context: cl.Context, data: bytes) -> cl.Buffer:
    return cl.Buffer(context, cl.mem_flags.READ_ONLY | cl.mem_flags.COPY_HOST_PTR, hostbuf=data or bytes(1))


def temporary(context: cl.Context, tensor: Tensor) -> Placement:
    return Placement(allocated(context, tensor.nbytes), 0, _length(tensor))


def constant(context: cl.Context, tensor: Tensor, values: Array, needs: Needs) -> Placement:
    if spare := -_length(tensor) % needs.pitch_multiple:
        values = np.pad(values, [(0, 0)] * (values.ndim - 1) + [(0, spare)])
    return Placement(uploaded(context, values.tobytes()), 0, _length(tensor) + spare)


def image_over(placement: Placement, tensor: Tensor) -> cl.Image:
    size = tensor.dtype.storage.itemsize
    texels = (placement.start + prod(tensor.shape[:-1]) * placement.pitch) // TEXEL
    layout = cl.ImageFormat(cl.channel_order.RGBA, _CHANNEL_TYPES[size])
    return cl.create_image(placement.memory.context, cl.mem_flags.READ_ONLY, layout, (texels,), buffer=placement.memory)


def strides(tensor: Tensor, needs: Needs) -> tuple[int, ...]:
    """In bytes, of an input or an output."""
    size, outer = tensor.dtype.storage.itemsize, tensor.shape[:-1]
    steps = [size * _pitch(tensor, needs) * prod(outer[axis + 1 :]) for axis in range(len(outer))]
    return (*steps, size)[: len(tensor.shape)]


def new_array(queue: cl.CommandQueue, tensor: Tensor, needs: Needs) -> cl.array.Array:
    memory = allocated(queue.context, _span(tensor, needs))
    return cl.array.Array(queue, tensor.shape, tensor.dtype.storage, data=memory, strides=strides(tensor, needs))


def of_arrays(
    context: cl.Context, arrays: Mapping[str, cl.array.Array], needs: Mapping[Tensor, Needs]
) -> dict[str, Placement]:
    """For the tensors in `needs`. Raises ValueError for an array with which a kernel would go wrong."""
    if arrays.keys() != (names := {each.name for each in needs}):
        raise ValueError(f"the arrays must be {sorted(names)}, not {sorted(arrays)}")
    placements = {each.name: _of_array(context, arrays[each.name], each, needs[each]) for each in needs}
    for first, second in combinations([each for each in needs if each.size], 2):
        one, other = arrays[first.name], arrays[second.name]
        shared = first.alias == second.name or second.alias == first.name
        if shared and placements[first.name] != placements[second.name]:
            raise ValueError(f"{first.name} and {second.name} are one tensor in place, so they need one array")
        near = -_span(first, needs[first]) < one.offset - other.offset < _span(second, needs[second])
        if not shared and "output" in (first.role, second.role) and one.base_data == other.base_data and near:
            raise ValueError(f"{first.name} and {second.name} overlap, but neither is declared the other's alias")
    return placements


def _of_array(context: cl.Context, array: cl.array.Array, tensor: Tensor, needs: Needs) -> Placement:
    if not isinstance(array, cl.array.Array) or array.context != context:
        raise ValueError(f"{tensor.name} needs a pyopencl array in the context of the backend's queue")
    if (array.shape, array.dtype) != (tensor.shape, tensor.dtype.storage):
        raise ValueError(f"{tensor.name} is {tensor.dtype.storage} {tensor.shape}, not {array.dtype} {array.shape}")
    if not tensor.size:
        return temporary(context, tensor)
    if not isinstance(array.base_data, cl.Buffer):
        raise ValueError(f"{tensor.name} needs an array in a pyopencl.Buffer of its own, not from a memory pool")
    wanted, unit = strides(tensor, needs), array.dtype.itemsize * needs.pitch_multiple
    if any(size > 1 and a != b for size, a, b in zip(tensor.shape, array.strides, wanted, strict=True)):
        raise ValueError(f"{tensor.name} needs the strides {wanted}, not {array.strides}")
    if array.offset % unit:
        raise ValueError(f"{tensor.name} must start at a multiple of {unit} bytes, not at {array.offset}")
    return Placement(array.base_data, array.offset // array.dtype.itemsize, _pitch(tensor, needs))


def _length(tensor: Tensor) -> int:
    return prod(tensor.shape[-1:])


def _pitch(tensor: Tensor, needs: Needs) -> int:
    row = _length(tensor) + tensor.row_gap
    return row + -row % needs.pitch_multiple


def _span(tensor: Tensor, needs: Needs) -> int:
    return prod(tensor.shape[:-1]) * _pitch(tensor, needs) * tensor.dtype.storage.itemsize
