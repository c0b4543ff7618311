"""The steps between codes and real values."""

import numpy as np

from opcert.backend import Tensor
from opcert_litert.model import F32, Model, plain, shaped


def parameters(tensor: Tensor) -> tuple[object, ...]:
    return tensor.dtype, tensor.scale, tensor.zero_point


def quantize(model: Model, x: Tensor, like: Tensor) -> Tensor:
    """Floats or other codes, as codes with the parameters of `like`."""
    return x if parameters(x) == parameters(like) else model.add("QUANTIZE", x, like=shaped(like, x.shape))


def dequantize(model: Model, x: Tensor) -> Tensor:
    assert x.scale is not None
    if x.dtype.kind == "integer":  # a bias, which DEQUANTIZE does not take
        real = model.cast(x, F32)
        return model.add("MUL", real, model.constant(x.scale, real))
    return model.add("DEQUANTIZE", x, like=plain(x.shape, F32))


def scalar(model: Model, real: float, like: Tensor) -> Tensor:
    """An attribute as an operand of the type of `like`: the nearest value or code that the type has."""
    if isinstance(like.scale, float):
        real = np.rint(real / like.scale) + like.zero_point
    if like.dtype.storage.kind in "iu":
        limits = np.iinfo(like.dtype.storage)
        real = min(max(real, limits.min), limits.max)
    return model.constant(real, like)
