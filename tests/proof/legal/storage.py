"""Loading operands into working precision, and storing results."""

import ml_dtypes
import numpy as np

F32 = np.float32
FLOATS = ("F32", "F16", "BF16")
HALVES = ("F16", "BF16")
QUANTIZED = ("QASYMM8*",)

_ACTIVATIONS = {"relu": (0, np.inf), "relu6": (0, 6), "relu1": (-1, 1)}


def steps(tensor, codes):
    return codes.astype(np.int64) - tensor.zero_point


def scales(tensor):
    """In F32, in a shape that broadcasts against the tensor."""
    along = [-1 if axis == tensor.channel_axis else 1 for axis in range(len(tensor.shape))]
    return np.reshape(F32(tensor.scale), along if tensor.channel_axis is not None else ())


def real(tensor, array):
    """In F32. An array that a fused kernel never stored is real already."""
    if tensor.scale is None or array.dtype.kind == "f":
        return array.astype(F32, copy=False)
    return steps(tensor, array).astype(F32) * scales(tensor)


def reals(node, arrays):
    return [real(tensor, array) if tensor else None for tensor, array in zip(node.inputs, arrays, strict=True)]


def wide(values):
    """The step that rounds to nothing narrower than F32."""
    return np.asarray(values, F32)


def narrow(node):
    """The step that rounds to the operator's type. What would overflow there stays in F32."""
    dtype = node.outputs[0].dtype
    if dtype.name not in HALVES:
        return wide

    def step(values):
        rounded = wide(wide(values).astype(dtype.storage))
        return np.where(np.isinf(rounded), wide(values), rounded)

    return step


def flushed(tensor, values):
    """With zero for whatever is subnormal in the tensor's type."""
    if tensor.dtype.kind != "float":
        return values
    values = wide(values)
    return np.where(np.abs(values) < float(ml_dtypes.finfo(tensor.dtype.storage).tiny), values * 0, values)


def activated(node, values):
    limits = _ACTIVATIONS.get(node.attrs.get("activation"))
    return np.minimum(np.maximum(values, limits[0]), limits[1]) if limits else values


def saturated(tensor, values):
    limits, values = np.iinfo(tensor.dtype.storage), np.asarray(values, np.float64)
    return np.where(values >= limits.max, limits.max, np.maximum(values, limits.min).astype(tensor.dtype.storage))


def stored(node, result):
    """The activation, then the output's type. For a quantized output, integers are steps and floats are real."""
    (out,), result = node.outputs, np.asarray(result)
    if out.dtype.kind == "quantized":
        if result.dtype.kind == "f":
            result = np.rint(wide(activated(node, result)) / scales(out))
        elif limits := _ACTIVATIONS.get(node.attrs.get("activation")):
            result = np.clip(result, *np.rint(np.divide(limits, out.scale)))
        return saturated(out, result + out.zero_point)
    if out.dtype.kind == "integer":
        return saturated(out, result)
    return np.asarray(activated(node, result)).astype(out.dtype.storage)
