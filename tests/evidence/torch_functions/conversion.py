"""Conversions."""

import torch

from torch_functions import NoSuchFormError, cast


def _off_ties(x, scale):
    """PyTorch picks the code in F32, by a reciprocal, so x moves to a whole step first if it is close to a tie."""
    steps = (x / scale).clamp(-1e6, 1e6)
    return torch.where((steps % 1 - 0.5).abs() < 1e-4 + 1e-6 * steps.abs(), steps.round(), steps) * scale


def _fake_quantize(x, *, scale, zero_point, codes):
    return (
        torch.fake_quantize_per_tensor_affine(_off_ties(x, scale), scale, zero_point, *codes) / scale
    ).round() * scale


def _scales(tensor):
    """The tensor's scales as a vector, and in a shape that broadcasts against it."""
    scales = torch.tensor(tensor.scale, dtype=torch.float64)
    return scales, scales.reshape([-1 if axis == tensor.channel_axis else 1 for axis in range(len(tensor.shape))])


def _quantize(x, *, out_type, node):
    (out,), codes = node.outputs, (torch.iinfo(out_type).min, torch.iinfo(out_type).max)
    if not out.dtype.per_channel:
        return _fake_quantize(x, scale=out.scale, zero_point=out.zero_point, codes=codes)
    scales, spread = _scales(out)
    zero_points = torch.zeros(len(scales), dtype=torch.int32)
    x = torch.fake_quantize_per_channel_affine(
        _off_ties(x, spread).float(), scales.float(), zero_points, out.channel_axis, *codes
    )
    return (x / spread).round() * spread


def _dequantize(x, *, out_type, node):
    """PyTorch goes through F32, so it would round twice on the way to a narrower type."""
    if out_type != torch.float32:
        raise NoSuchFormError
    tensor, (scales, spread) = node.inputs[0], _scales(node.inputs[0])
    codes = (x / spread).round().int() + tensor.zero_point
    if not tensor.dtype.per_channel:
        return torch._make_per_tensor_quantized_tensor(codes, tensor.scale, tensor.zero_point).dequantize()
    zero_points = torch.zeros(len(scales), dtype=torch.int64)
    return torch._make_per_channel_quantized_tensor(codes, scales, zero_points, tensor.channel_axis).dequantize()


FUNCTIONS = {
    "cast": ("to", cast),
    "quantize": ("fake_quantize_per_tensor_affine, fake_quantize_per_channel_affine", _quantize),
    "dequantize": ("dequantize", _dequantize),
    "fake_quantize": ("fake_quantize_per_tensor_affine", _fake_quantize),
}
