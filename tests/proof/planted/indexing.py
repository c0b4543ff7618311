"""Index arithmetic that kernels share: layouts, vector tails, shares of work and resize coordinates."""

import math

import numpy as np
from numpy.lib.stride_tricks import as_strided


def channels_first(node):
    return node.attrs.get("layout") in ("NCL", "NCHW", "NCDHW")


def nhwc(node, x):
    """A view with the channels last."""
    return np.moveaxis(x, 1, -1) if channels_first(node) and x.ndim == len(node.attrs["layout"]) else x


def in_layout(node, y):
    return np.moveaxis(y, -1, 1) if channels_first(node) and y.ndim == len(node.attrs["layout"]) else y


def nhwc_shape(node, tensor):
    return nhwc(node, np.broadcast_to(0, tensor.shape)).shape


def along_channels(node, values):
    """One value for each channel, shaped to broadcast against the output."""
    return np.reshape(values, (-1, *[1] * (len(node.attrs["layout"]) - 2)) if channels_first(node) else -1)


def kernel_of(node):
    return node.attrs.get("kernel") or nhwc_shape(node, node.inputs[1])[1:3]


def reduced_count(node):
    return math.prod(node.inputs[0].shape[axis] for axis in node.attrs["axes"])


def reduced_last(node, x):
    """x in the output's shape, with each output's terms along one more axis."""
    axes = node.attrs["axes"]
    return np.moveaxis(x, axes, range(-len(axes), 0)).reshape(*node.outputs[0].shape, reduced_count(node))


def flat_index(shape):
    return np.arange(math.prod(shape)).reshape(shape)


def tail(length, lanes):
    """Marks the positions that whole vectors leave over."""
    return np.arange(length) >= length - length % lanes


def flat_tail(shape, lanes):
    return tail(math.prod(shape), lanes).reshape(shape)


def fitted(y, shape):
    """y cropped, or extended with zeros, to this shape."""
    result = np.zeros(shape, y.dtype)
    common = tuple(slice(min(pair)) for pair in zip(y.shape, shape, strict=True))
    result[common] = y[common]
    return result


def repitched(x, pitch):
    """A view of x's memory whose rows lie this many elements apart. The pitch may not exceed the true one."""
    rows = x.shape[:-1]
    strides = [math.prod(rows[axis + 1 :]) * pitch * x.itemsize for axis in range(len(rows))]
    return as_strided(x, x.shape, (*strides, x.itemsize)) if x.ndim and x.size else x


def as_dense(x):
    return repitched(x, x.shape[-1]) if x.ndim else x


def coordinates(node, size, count):
    """Where each of `count` outputs of a resize lies among `size` inputs."""
    index = np.arange(count)
    if node.attrs["coordinates"] == "align_corners":
        return index * (size - 1) / max(count - 1, 1)
    if node.attrs["coordinates"] == "half_pixel":
        return ((2 * index + 1) * size - count) / (2 * count)
    return index * size / count


def resampled(node, values, locate=coordinates):
    """A resize of real values, at the coordinates that `locate` gives."""
    values = nhwc(node, values)
    for axis, count in zip((1, 2), node.attrs["to"], strict=True):
        size, rule = values.shape[axis], node.attrs["nearest"]
        at = np.clip(locate(node, size, count), 0, size - 1)
        if node.attrs["mode"] == "nearest":
            picks = np.ceil(at - 0.5) if rule == "half_down" else np.floor(at + 0.5 * (rule == "half_up"))
            values = values.take(picks.astype(int), axis)
        else:
            weight = (at % 1).reshape(-1, *[1] * (3 - axis))
            below, above = (values.take(end(at).astype(int), axis) for end in (np.floor, np.ceil))
            values = np.where(weight == 0, below, below * (1 - weight) + above * weight)
    return in_layout(node, values)
