"""Reductions."""

import torch

FUNCTIONS = {
    "reduce_mean": ("mean", lambda x, axes, keep_dims: torch.mean(x, axes, keep_dims)),
    "reduce_sum": ("sum", lambda x, axes, keep_dims: torch.sum(x, axes, keep_dims)),
}
