"""Conversions."""

import torch

from torch_functions import cast


def _fake_quantize(x, *, scale, zero_point, codes):
    """PyTorch picks the code in F32, by a reciprocal, so x moves to a whole step first if it is close to a tie."""
    steps = (x / scale).clamp(-1e6, 1e6)
    steps = torch.where((steps % 1 - 0.5).abs() < 1e-4, steps.round(), steps)
    return (torch.fake_quantize_per_tensor_affine(steps * scale, scale, zero_point, *codes) / scale).round() * scale


FUNCTIONS = {
    "cast": ("to", cast),
    "fake_quantize": ("fake_quantize_per_tensor_affine", _fake_quantize),
}
