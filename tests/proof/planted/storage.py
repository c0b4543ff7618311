"""Loading and storing: between a tensor's stored values and the numbers that they stand for."""

import numpy as np

ACTIVATIONS = {"none": (-np.inf, np.inf), "relu": (0, np.inf), "relu6": (0, 6), "relu1": (-1, 1)}


def limits(tensor):
    info = np.iinfo(tensor.dtype.storage)
    return info.min, info.max


def centred(tensor, codes):
    return codes.astype(np.int64) - tensor.zero_point


def real(tensor, x):
    """The values in float64, for a tensor with at most one scale."""
    return centred(tensor, x) * tensor.scale if tensor.dtype.kind == "quantized" else x.astype(np.float64)


def saturated(tensor, whole):
    return np.asarray(np.clip(np.nan_to_num(whole), *limits(tensor))).astype(tensor.dtype.storage)


def wrapped(tensor, whole):
    return np.asarray(whole).astype(np.int64).astype(tensor.dtype.storage)


def activated(node, values):
    return np.clip(values, *ACTIVATIONS[node.attrs.get("activation", "none")])


def stored(node, values, rounding=np.rint):
    """Real results, activated and then stored in the output's type."""
    out, values = node.outputs[0], activated(node, np.asarray(values, np.float64))
    if out.dtype.kind == "quantized":
        return saturated(out, rounding(values / out.scale) + out.zero_point)
    if out.dtype.kind == "integer":
        return (saturated if node.attrs.get("overflow") == "saturate" else wrapped)(out, values)
    return np.asarray(values).astype(out.dtype.storage)


def cut(x, fraction_bits):
    """Float32 values with all but the leading fraction bits cleared."""
    bits = np.array(x, np.float32).view(np.uint32)
    return np.where(np.isfinite(x), (bits & np.uint32(2**32 - 2 ** (23 - fraction_bits))).view(np.float32), x)


def running_sum(terms, storage):
    """The sum along the last axis, in order, in an accumulator of this type."""
    if not terms.shape[-1]:
        return np.zeros(terms.shape[:-1])
    return np.add.accumulate(terms.astype(storage), axis=-1)[..., -1].astype(np.float64)
