"""Quantized tensors from their codes."""

import torch


def codes(values, scale=1.0, dtype=torch.quint8):
    """The zero point is 0."""
    return torch.quantize_per_tensor(torch.as_tensor(values) * float(scale), scale, 0, dtype)
