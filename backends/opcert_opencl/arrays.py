"""Inputs and outputs in pyopencl arrays, which stay on the device."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from math import prod
from typing import Any, cast

import numpy as np
import pyopencl as cl
import pyopencl.array

from opcert.backend import Array, Needs, Tensor
from opcert_opencl.placement import Placement, allocated
from opcert_opencl.validation import MAX_ELEMENTS
from opcert_opencl.walks import width


@dataclass(frozen=True, slots=True)
class Layout:
    """How a workload wants one tensor laid out."""

    tensor: Tensor
    needs: Needs

    @property
    def pitch(self) -> int:
        row = width(self.tensor) + self.tensor.row_gap
        return row + -row % self.needs.pitch_multiple

    @property
    def itemsize(self) -> int:
        return self.tensor.dtype.storage.itemsize

    @property
    def strides(self) -> tuple[int, ...]:
        outer = self.tensor.shape[:-1]
        steps = [self.itemsize * self.pitch * prod(outer[axis + 1 :]) for axis in range(len(outer))]
        return (*steps, self.itemsize)[: len(self.tensor.shape)]

    @property
    def nbytes(self) -> int:
        """To the end of the last row, or of its padding where that is asked for."""
        unused = self.tensor.row_gap if self.needs.pitch_multiple == 1 else 0
        return max(prod(self.tensor.shape[:-1]) * self.pitch - unused, 0) * self.itemsize

    def new_array(self, queue: cl.CommandQueue) -> cl.array.Array:
        memory = allocated(queue.context, self.nbytes)
        return cl.array.Array(queue, self.tensor.shape, self.tensor.dtype.storage, data=memory, strides=self.strides)

    def copy(self, queue: cl.CommandQueue, placed: Placement, values: Array, to_device: bool) -> None:
        """Between the device and contiguous values of the tensor's shape and storage type. Gaps are left alone."""
        if not values.size:
            return
        rows, start = values.reshape(-1, width(self.tensor)).view(np.uint8), placed.start * self.itemsize
        where: dict[str, Any] = {"dst_offset" if to_device else "src_offset": start}
        if values.nbytes != self.nbytes:
            where = {"buffer_origin": (start, 0), "host_origin": (0, 0), "region": rows.shape[::-1]}
            where["buffer_pitches"] = (placed.pitch * self.itemsize,)
        if to_device:
            cl.enqueue_copy(queue, placed.memory, rows, **where)
        else:
            cl.enqueue_copy(queue, rows, placed.memory, **where)


def placements(
    queue: cl.CommandQueue, arrays: Mapping[str, cl.array.Array], layouts: Mapping[str, Layout]
) -> dict[str, Placement]:
    """Raises ValueError for an array with which a kernel would go wrong."""
    if arrays.keys() != layouts.keys():
        raise ValueError(f"the arrays must be {sorted(layouts)}, not {sorted(arrays)}")
    placed = {name: _placement(queue, arrays[name], layout) for name, layout in layouts.items()}
    for first, second in combinations([each.tensor for each in layouts.values() if each.tensor.size], 2):
        (one, start), (other, other_start) = (_origin(placed[each.name], each) for each in (first, second))
        if first.alias == second.name or second.alias == first.name:
            if placed[first.name] != placed[second.name]:
                raise ValueError(f"{first.name} and {second.name} are one tensor in place, so they need one array")
            continue
        near = -layouts[first.name].nbytes < start - other_start < layouts[second.name].nbytes
        if "output" in (first.role, second.role) and one == other and near:
            raise ValueError(f"{first.name} and {second.name} overlap, but neither is declared the other's alias")
    return placed


def _placement(queue: cl.CommandQueue, array: cl.array.Array, layout: Layout) -> Placement:
    tensor, name = layout.tensor, layout.tensor.name
    if not isinstance(array, cl.array.Array) or array.queue != queue:
        raise ValueError(f"{name} needs a pyopencl array on the backend's queue")
    if (array.shape, array.dtype) != (tensor.shape, tensor.dtype.storage):
        raise ValueError(f"{name} is {tensor.dtype.storage} {tensor.shape}, not {array.dtype} {array.shape}")
    if not tensor.size:
        return Placement(allocated(queue.context, 0), 0, layout.pitch)
    if not isinstance(array.base_data, cl.Buffer):
        raise ValueError(f"{name} needs an array in a pyopencl.Buffer, not one from a memory pool")
    if any(size > 1 and a != b for size, a, b in zip(tensor.shape, array.strides, layout.strides, strict=True)):
        raise ValueError(f"{name} needs the strides {layout.strides}, not {array.strides}")
    unit, end = layout.itemsize * layout.needs.pitch_multiple, array.offset + layout.nbytes
    if array.offset % unit:
        raise ValueError(f"{name} must start at a multiple of {unit} bytes, not at {array.offset}")
    if end > array.base_data.size:
        raise ValueError(f"{name} ends at byte {end} of a buffer of {array.base_data.size}")
    if end > MAX_ELEMENTS * layout.itemsize:
        raise ValueError(f"{name} lies too far into its buffer for 32-bit indices; put it in a sub-buffer")
    return Placement(array.base_data, array.offset // layout.itemsize, layout.pitch)


def _origin(placed: Placement, tensor: Tensor) -> tuple[int, int]:
    """The allocation that a tensor is part of, through any sub-buffer, and the byte at which it starts there."""
    parent = placed.memory.get_info(cl.mem_info.ASSOCIATED_MEMOBJECT)
    offset = cast(int, placed.memory.get_info(cl.mem_info.OFFSET))
    return cast(cl.Buffer, parent or placed.memory).int_ptr, offset + placed.start * tensor.dtype.storage.itemsize
