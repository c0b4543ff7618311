"""Scales and zero points as ONNX takes them, and the steps between codes and real values."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import DTypeLike

from opcert.backend import DTYPES, Tensor, detours
from opcert_onnxruntime.model import Model, Value


def parameters(model: Model, tensor: Tensor, scale_storage: DTypeLike = np.float32) -> tuple[Value, Value]:
    """The scale and the zero point, which ONNX wants in one shape."""
    assert tensor.scale is not None
    zero_point = np.full(np.shape(tensor.scale), tensor.zero_point)
    return model.constant(tensor.scale, scale_storage), model.constant(zero_point, tensor.dtype.storage)


def with_parameters(model: Model, values: Iterable[Value], tensors: Iterable[Tensor | None]) -> list[Value]:
    """Each value, then its scale and zero point: the order of every QLinear operator's inputs."""
    pairs = zip(values, filter(None, tensors), strict=False)
    return [each for value, tensor in pairs for each in (value, *parameters(model, tensor))]


def quantize(model: Model, real: Value, tensor: Tensor) -> Value:
    real = model.cast(real, _real_storage(model, tensor, real.storage))
    operands = parameters(model, tensor, real.storage)
    return model.add("QuantizeLinear", real, *operands, gives=tensor.dtype.storage, axis=tensor.channel_axis or 0)


def dequantize(model: Model, codes: Value, tensor: Tensor, storage: DTypeLike = np.float32) -> Value:
    if codes.storage == np.int64:  # a bias, which DequantizeLinear does not take
        assert tensor.scale is not None
        return model.add("Mul", model.cast(codes, storage), model.constant(tensor.scale, storage))
    direct = _real_storage(model, tensor, storage)
    axis = tensor.channel_axis or 0
    real = model.add("DequantizeLinear", codes, *parameters(model, tensor, direct), gives=direct, axis=axis)
    return model.cast(real, storage)


def scalar(model: Model, real: float, like: Value, tensor: Tensor) -> Value:
    """A real number as an operand beside `like`, which holds either the tensor's codes or plain values."""
    if tensor.scale is not None and like.storage == tensor.dtype.storage:
        return quantize(model, model.constant(real, np.float32), tensor)
    return model.constant(real, like.storage)


def _real_storage(model: Model, tensor: Tensor, wanted: DTypeLike) -> DTypeLike:
    """ONNX gives a scale the type of the real values, so a narrow type serves only if it holds the scale exactly."""
    if wanted == DTYPES["BF16"].storage:  # the runtime has no such kernel
        model.detours.add(detours.COMPOSED)
        return np.float32
    scale = np.asarray(tensor.scale, np.float32)
    return wanted if (scale.astype(wanted) == scale).all() else np.float32
