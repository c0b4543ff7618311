"""Reductions, running sums and searches."""

import math

import torch

from torch_functions import NoSuchFormError


def _mean(x, axes, keep_dims):
    if x.is_floating_point():
        return torch.mean(x, axes, keep_dims)
    return torch.div(x.sum(axes, keep_dims), math.prod(x.shape[axis] for axis in axes), rounding_mode="trunc")


def _prod(x, axes, keep_dims):
    for axis in axes:
        x = torch.prod(x, axis, keepdim=True)
    return x if keep_dims else x.squeeze(axes)


def _sum_square(x, axes, keep_dims):
    if not axes:  # PyTorch would take all of them
        raise NoSuchFormError
    return x.square().sum(axes, keep_dims)


def _extreme(function):
    def reduced(x, axes, keep_dims):
        if not all(x.shape[axis] for axis in axes):
            raise NoSuchFormError
        return function(x, axes, keep_dims)

    return reduced


def _arg(function):
    def index(x, axis, keep_dims, last):
        return x.shape[axis] - 1 - function(x.flip(axis), axis, keep_dims) if last else function(x, axis, keep_dims)

    return index


def _cumsum(x, axis, exclusive, reverse):
    if exclusive:
        raise NoSuchFormError
    return x.flip(axis).cumsum(axis).flip(axis) if reverse else x.cumsum(axis)


def _top_k(x, k, axis, largest):
    """topk leaves the order of ties open, so the indices come from a stable sort."""
    indices = torch.argsort(x, dim=axis, descending=largest, stable=True).narrow(axis, 0, k)
    return torch.topk(x, k, axis, largest).values, indices


FUNCTIONS = {
    "arg_max": ("argmax", _arg(torch.argmax)),
    "arg_min": ("argmin", _arg(torch.argmin)),
    "cumsum": ("cumsum", _cumsum),
    "reduce_max": ("amax", _extreme(torch.amax)),
    "reduce_mean": ("mean", _mean),
    "reduce_min": ("amin", _extreme(torch.amin)),
    "reduce_prod": ("prod", _prod),
    "reduce_sum": ("sum", lambda x, axes, keep_dims: torch.sum(x, axes, keep_dims)),
    "reduce_sum_square": ("square, sum", _sum_square),
    "top_k": ("topk, argsort", _top_k),
}
