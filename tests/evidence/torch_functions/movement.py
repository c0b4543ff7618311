"""Movement and sources."""

import math

import torch
from torch.nn import functional

from torch_functions import NoSuchFormError


def _pad(x, *, pads, mode, value):
    if mode == "symmetric" or value != float(value):  # PyTorch holds the value in a double
        raise NoSuchFormError
    for axis, amounts in enumerate(zip(pads[::2], pads[1::2], strict=True)):
        rows = x.movedim(axis, -1)
        if mode == "constant":
            padded = functional.pad(rows, amounts, value=value)
        else:
            padded = functional.pad(rows.reshape(-1, rows.shape[-1]), amounts, {"edge": "replicate"}.get(mode, mode))
        x = padded.reshape(*rows.shape[:-1], padded.shape[-1]).movedim(-1, axis)
    return x


def _places(x):
    """Each element's index. `fold` and `unfold` move these, since they take only floats, which cannot hold S64."""
    return torch.arange(x.numel(), dtype=torch.float64).reshape(x.shape)


def _batch_to_space(x, *, block, crops):
    """`fold` lays the blocks out, once they have moved from the batch to the channels."""
    if not x.numel():
        raise NoSuchFormError
    size = (x.shape[2] * block[0], x.shape[3] * block[1])
    columns = torch.stack(_places(x).chunk(math.prod(block)), dim=2).flatten(1, 2).flatten(2)
    image = x.take(functional.fold(columns, size, block, stride=block).long())
    return functional.pad(image, [-each for each in (*crops[2:], *crops[:2])])


def _depth_to_space(x, *, block, order):
    return functional.pixel_shuffle(functional.channel_shuffle(x, block**2) if order == "dcr" else x, block)


def _space_to_batch(x, *, block, pads):
    """`unfold` takes the blocks apart, and then they move from the channels to the batch."""
    if not x.numel():
        raise NoSuchFormError
    image = functional.pad(x, (*pads[2:], *pads[:2]))
    columns = functional.unfold(_places(image), block, stride=block).unflatten(1, (x.shape[1], -1))
    return image.take(torch.cat(columns.unbind(2)).unflatten(2, (image.shape[2] // block[0], -1)).long())


def _space_to_depth(x, *, block, order):
    if not x.numel():
        raise NoSuchFormError
    packed = functional.pixel_unshuffle(x, block)
    return functional.channel_shuffle(packed, x.shape[1]) if order == "dcr" else packed


def _channel_shuffle(x, *, groups, axis):
    if not x.numel():
        raise NoSuchFormError
    return functional.channel_shuffle(x.movedim(axis, 0)[None, ..., None], groups)[0, ..., 0].movedim(0, axis)


def _slice(x, origin, *, axes, starts, ends, steps):
    """PyTorch has no negative step, so those are taken from the mirror image, where position p is -1 - p."""
    for index, (axis, start, end, step) in enumerate(zip(axes, starts, ends, steps, strict=True)):
        first = None if origin is None else int(origin[index])
        if step < 0:
            x, start, end, first = x.flip(axis), ~start, ~end, None if first is None else ~first
        window = torch.ops.aten.slice(x, axis, start, end, abs(step))
        if first is not None:
            window = torch.ops.aten.slice(x, axis, first, None, abs(step)).narrow(axis, 0, window.shape[axis])
        x = window
    return x


def _gather_nd(x, indices, *, batch_dims, negative_indices):
    if not batch_dims:
        return x[indices.unbind(-1)]
    if not len(x):
        raise NoSuchFormError
    each = (
        _gather_nd(*pair, batch_dims=batch_dims - 1, negative_indices=True) for pair in zip(x, indices, strict=True)
    )
    return torch.stack(list(each))


def _scatter_nd(x, indices, updates, *, reduction, negative_indices):
    if reduction == "none":
        return x.index_put(indices.unbind(-1), updates)
    places = _places(x).long()[indices.unbind(-1)]
    how = {"add": "sum", "mul": "prod", "max": "amax", "min": "amin"}[reduction]
    return x.flatten().scatter_reduce(0, places.flatten(), updates.flatten(), how).reshape(x.shape)


def _fill(*, shape, value, out_type):
    whole = out_type in (torch.bool, torch.int64)
    return torch.full(shape, value, dtype=out_type if whole else torch.float64)


def _range(*, start, limit, step, out_type):
    if (limit - start) * step < 0:
        raise NoSuchFormError
    return torch.arange(start, limit, step, dtype=torch.int64 if out_type == torch.int64 else torch.float64)


FUNCTIONS = {
    "concat": ("cat", lambda *x, axis: torch.cat(x, axis)),
    "pad": ("pad", _pad),
    "transpose": ("permute", lambda x, permutation: x.permute(permutation)),
    "gather": ("indexing", lambda x, indices, axis, negative_indices: x[(*[slice(None)] * (axis % x.ndim), indices)]),
    "batch_to_space": ("fold", _batch_to_space),
    "depth_to_space": ("pixel_shuffle", _depth_to_space),
    "space_to_batch": ("unfold", _space_to_batch),
    "space_to_depth": ("pixel_unshuffle", _space_to_depth),
    "channel_shuffle": ("channel_shuffle", _channel_shuffle),
    "stack": ("stack", lambda *x, axis: torch.stack(x, axis)),
    "split": ("split", lambda x, axis, sizes: x.split(sizes, axis)),
    "unstack": ("unbind", lambda x, axis: x.unbind(axis)),
    "slice": ("slice, flip", _slice),
    "reshape": ("reshape", lambda x, new_shape: x.reshape(new_shape)),
    "tile": ("repeat", lambda x, repeats: x.repeat(repeats)),
    "reverse": ("flip", lambda x, axes: x.flip(axes)),
    "broadcast_to": ("broadcast_to", lambda x, new_shape: x.broadcast_to(new_shape)),
    "gather_nd": ("indexing", _gather_nd),
    "scatter_nd": ("index_put, scatter_reduce", _scatter_nd),
    "fill": ("full", _fill),
    "range": ("arange", _range),
    "shape": ("size", lambda x: torch.tensor(x.size(), dtype=torch.int64)),
    "rank": ("dim", lambda x: torch.tensor(x.dim())),
}
