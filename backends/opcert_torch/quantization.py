"""The steps between codes, PyTorch's quantized tensors and real values."""

import torch

from opcert.backend import Tensor

_TYPES = {"uint8": torch.quint8, "int8": torch.qint8, "int32": torch.qint32}


def has_type(tensor: Tensor) -> bool:
    return tensor.dtype.storage.name in _TYPES


def on_codes(codes: torch.Tensor, tensor: Tensor) -> torch.Tensor:
    """A quantized tensor in the very memory of these codes."""
    kind = {"dtype": _TYPES[tensor.dtype.storage.name], "device": codes.device}
    if isinstance(tensor.scale, tuple):
        scales, zero_points = _by_channel(tensor, codes.device)
        value = torch._empty_per_channel_affine_quantized(
            codes.shape, scales=scales, zero_points=zero_points, axis=tensor.channel_axis, **kind
        )
    else:
        value = torch._empty_affine_quantized([0], scale=tensor.scale, zero_point=tensor.zero_point, **kind)
    return value.set_(codes.untyped_storage(), codes.storage_offset(), codes.shape, codes.stride())


def quantize(real: torch.Tensor, tensor: Tensor) -> torch.Tensor:
    dtype = _TYPES[tensor.dtype.storage.name]
    if isinstance(tensor.scale, tuple):
        return torch.quantize_per_channel(real, *_by_channel(tensor, real.device), tensor.channel_axis or 0, dtype)
    assert tensor.scale is not None
    return torch.quantize_per_tensor(real, tensor.scale, tensor.zero_point, dtype)


def _by_channel(tensor: Tensor, device: torch.device) -> tuple[torch.Tensor, torch.Tensor]:
    scales = torch.tensor(tensor.scale, dtype=torch.float64, device=device)
    return scales, torch.full(scales.shape, tensor.zero_point, device=device)
