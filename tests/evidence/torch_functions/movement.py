"""Movement and sources."""

import math

import torch
from torch.nn import functional

from torch_functions import NoSuchFormError


def _pad(x, *, pads, mode, value):
    if mode == "symmetric":
        raise NoSuchFormError
    for axis, amounts in enumerate(zip(pads[::2], pads[1::2], strict=True)):
        rows = x.movedim(axis, -1)
        if mode == "constant":
            padded = functional.pad(rows, amounts, value=value)
        else:
            padded = functional.pad(rows.reshape(-1, rows.shape[-1]), amounts, {"edge": "replicate"}.get(mode, mode))
        x = padded.reshape(*rows.shape[:-1], padded.shape[-1]).movedim(-1, axis)
    return x


def _batch_to_space(x, *, block, crops):
    """`fold` lays the blocks out, once they have moved from the batch to the channels."""
    if not x.numel():
        raise NoSuchFormError
    size = (x.shape[2] * block[0], x.shape[3] * block[1])
    columns = torch.stack(x.chunk(math.prod(block)), dim=2).flatten(1, 2).flatten(2)
    image = functional.fold(columns.double(), size, block, stride=block).to(x.dtype)
    return functional.pad(image, [-each for each in (*crops[2:], *crops[:2])])


def _depth_to_space(x, *, block, order):
    return functional.pixel_shuffle(functional.channel_shuffle(x, block**2) if order == "dcr" else x, block)


FUNCTIONS = {
    "concat": ("cat", lambda *x, axis: torch.cat(x, axis)),
    "pad": ("pad", _pad),
    "transpose": ("permute", lambda x, permutation: x.permute(permutation)),
    "gather": ("indexing", lambda x, indices, axis, negative_indices: x[(*[slice(None)] * (axis % x.ndim), indices)]),
    "batch_to_space": ("fold", _batch_to_space),
    "depth_to_space": ("pixel_shuffle", _depth_to_space),
    "fill": ("full", lambda shape, value: torch.full(shape, value, dtype=torch.float64)),
}
