"""Normalization, softmax and resampling."""

import math

import torch
from torch.nn import functional

from torch_functions import NoSuchFormError


def _layer_norm(x, scale, offset, *, axis, epsilon):
    return functional.layer_norm(x, x.shape[axis:], scale, offset, epsilon)


def _batch_norm(x, *parameters, epsilon):
    return functional.batch_norm(x, *parameters, eps=epsilon)


def _resize(x, *, to, mode, coordinates, nearest):
    if mode == "nearest":
        name = {("asymmetric", "floor"): "nearest", ("half_pixel", "half_up"): "nearest-exact"}.get(
            (coordinates, nearest)
        )
        if not name:
            raise NoSuchFormError
        return functional.interpolate(x, to, mode=name)
    if not x.isfinite().all():
        raise NoSuchFormError  # a neighbour without weight may give NaN, or not
    if coordinates != "asymmetric":
        return functional.interpolate(x, to, mode=mode, align_corners=coordinates == "align_corners")
    rows, columns = (
        2 * torch.arange(n, dtype=x.dtype) / n + 1 / size - 1 for size, n in zip(x.shape[2:], to, strict=True)
    )
    grid = torch.stack(torch.meshgrid(columns, rows, indexing="xy"), dim=-1).expand(len(x), *to, 2)
    return functional.grid_sample(x, grid, padding_mode="border", align_corners=False)


FUNCTIONS = {
    "softmax": ("softmax", lambda x, axis, beta: torch.softmax(x * beta, axis)),
    "batch_norm": ("batch_norm", _batch_norm),
    "layer_norm": ("layer_norm", _layer_norm),
    "l2_norm": ("normalize", lambda x, axis, epsilon: functional.normalize(x, dim=axis, eps=math.sqrt(epsilon))),
    "resize": ("interpolate, grid_sample", _resize),
}
