"""Where tensors lie on the device."""

from dataclasses import dataclass
from math import prod

import numpy as np
import pyopencl as cl

from opcert.backend import Array, Needs, Tensor
from opcert_opencl.images import TEXEL
from opcert_opencl.walks import width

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
    return Placement(allocated(context, tensor.nbytes), 0, width(tensor))


def constant(context: cl.Context, tensor: Tensor, values: Array, needs: Needs) -> Placement:
    if spare := -width(tensor) % needs.pitch_multiple:
        values = np.pad(values, [(0, 0)] * (values.ndim - 1) + [(0, spare)])
    return Placement(uploaded(context, values.tobytes()), 0, width(tensor) + spare)


def image_over(placement: Placement, tensor: Tensor) -> cl.Image:
    size = tensor.dtype.storage.itemsize
    texels = (placement.start + prod(tensor.shape[:-1]) * placement.pitch) // TEXEL
    layout = cl.ImageFormat(cl.channel_order.RGBA, _CHANNEL_TYPES[size])
    return cl.create_image(placement.memory.context, cl.mem_flags.READ_ONLY, layout, (texels,), buffer=placement.memory)
