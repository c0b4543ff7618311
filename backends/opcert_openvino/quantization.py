"""The steps between codes and real values, in the form that the low-precision transformations look for."""

from collections.abc import Callable

import numpy as np

from opcert.backend import Array, Tensor
from opcert_openvino.values import Value, constant, convert, ops

Arrangement = Callable[[Value], Value]
"""Moves or splits axes. It is applied to a tensor's codes, and to its scales if it has one for each channel."""


def dequantize(codes: Value, tensor: Tensor, arrange: Arrangement = lambda x: x) -> Value:
    real = convert(arrange(codes), np.float32)
    if tensor.zero_point:
        real = ops.subtract(real, convert(constant(tensor.zero_point, tensor.dtype.storage), np.float32))
    scales = constant(_scales(tensor), np.float32)
    return ops.multiply(real, scales if tensor.channel_axis is None else arrange(scales))


def quantize(real: Value, tensor: Tensor) -> Value:
    least, most = _codes(tensor)
    limits = _limits(_scales(tensor), tensor.zero_point, least, most)
    codes = constant(least, np.float32), constant(most, np.float32)
    return convert(
        ops.fake_quantize(convert(real, np.float32), *limits, *codes, most - least + 1), tensor.dtype.storage
    )


def fake_quantize(real: Value, scale: float, zero_point: int, least: int, most: int) -> Value:
    limits = _limits(np.array(scale), zero_point, least, most)
    return ops.fake_quantize(real, *limits, *limits, most - least + 1)


def with_free_sign(real: Value, tensor: Tensor) -> Value:
    """Dequantized values, unchanged, behind a FakeQuantize: that lets the runtime choose the type of their codes."""
    assert isinstance(tensor.scale, float | int)
    return fake_quantize(real, tensor.scale, tensor.zero_point, *_codes(tensor))


def _codes(tensor: Tensor) -> tuple[int, int]:
    limits = np.iinfo(tensor.dtype.storage)
    return limits.min, limits.max


def _scales(tensor: Tensor) -> Array:
    """Shaped to broadcast against the tensor."""
    scales = np.array(tensor.scale)
    if tensor.channel_axis is None:
        return scales
    return scales.reshape([scales.size if axis == tensor.channel_axis else 1 for axis in range(len(tensor.shape))])


def _limits(scales: Array, zero_point: int, *codes: int) -> list[Value]:
    return [constant(scales * (code - zero_point), np.float32) for code in codes]
