"""Lays out what an operator sums or compares, with the terms of each result along the first axis."""

import math
from functools import lru_cache, reduce

import numpy as np


def channels_last(node, array):
    return np.moveaxis(array, 1, -1) if _channels_first(node, array) else array


def in_layout(node, array):
    return np.moveaxis(array, -1, 1) if _channels_first(node, array) else array


def _channels_first(node, array):
    layout = node.attrs.get("layout", "")
    return layout.startswith("NC") and array.ndim == len(layout)


def result_size(node):
    """The output's spatial sizes."""
    shape = node.outputs[0].shape
    return shape[2:] if node.attrs["layout"].startswith("NC") else shape[1:-1]


def windows(node, x, kernel, fill):
    """[taps, n, *result's size, channels], of an x in the node's layout."""
    x = channels_last(node, x)
    n, *size, channels = x.shape
    index, _ = _geometry_of(node, tuple(size), tuple(kernel))
    pixels = np.concatenate([x.reshape(n, math.prod(size), channels), np.full((n, 1, channels), fill, x.dtype)], axis=1)
    return pixels.take(index, axis=1).swapaxes(0, 1)


def pooled(node, x, fill):
    """[taps, *output's shape]."""
    taps = windows(node, x, node.attrs["kernel"], fill)
    return np.moveaxis(taps, -1, 2) if _channels_first(node, x) else taps


def addends(node, x):
    """The terms of a pool or of a reduction, and what their mean is divided by."""
    if "kernel" in node.attrs:
        _, counts = _geometry_of(node, channels_last(node, x).shape[1:-1], node.attrs["kernel"])
        return pooled(node, x, 0), in_layout(node, counts[None, ..., None])
    axes = node.attrs["axes"]
    count = math.prod(x.shape[axis] for axis in axes)
    return np.moveaxis(x, axes, range(len(axes))).reshape(count, *node.outputs[0].shape), count


def filters(node, weights):
    """[groups, filters, *kernel, channels / groups], for any convolution."""
    weights = channels_last(node, weights)
    if node.op == "depthwise_conv2d":
        weights = weights.transpose(3, 1, 2, 0)
        return weights.reshape(-1, node.attrs["multiplier"], *weights.shape[1:])
    return weights.reshape(node.attrs["groups"], -1, *weights.shape[1:])


def factors(node, x, weights):
    """Two arrays whose product is [terms, positions, groups, filters]."""
    if node.op == "fully_connected":
        rows = x.reshape(math.prod(x.shape[:-1]), x.shape[-1])
        return rows.T[:, :, None, None], weights.T[:, None, None, :]
    weights = filters(node, weights)
    groups, count, *kernel, channels = weights.shape
    terms = math.prod(kernel) * channels
    taps = windows(node, x, kernel, 0).reshape(math.prod(kernel), -1, groups, channels)
    return (
        taps.transpose(0, 3, 1, 2).reshape(terms, -1, groups, 1),
        weights.reshape(groups, count, terms).transpose(2, 0, 1)[:, None],
    )


def arranged(node, totals):
    """From [positions, channels] to the output's shape."""
    shape = node.outputs[0].shape
    if node.op == "fully_connected":
        return totals.reshape(shape)
    return in_layout(node, totals.reshape(shape[0], *result_size(node), -1))


def _geometry_of(node, size, kernel):
    attrs = node.attrs
    dilation, padded = (
        attrs.get("dilation", (1,) * len(size)),
        attrs.get("count_padding", attrs.get("divisor") == "padded"),
    )
    axes = zip(
        size, result_size(node), kernel, attrs["stride"], dilation, attrs["pads"][::2], attrs["pads"][1::2], strict=True
    )
    return _geometry(tuple(axes), padded, node.op == "transpose_conv2d")


@lru_cache(maxsize=64)
def _geometry(axes, count_padding, transposed):
    """The pixel that each tap reads, which for padding is one past the last, and each window's divisor."""
    index, inside, counts = 0, True, []
    for axis, (size, result, kernel, stride, dilation, before, after) in enumerate(axes):
        taps, outputs = np.arange(kernel)[:, None] * dilation, np.arange(result)
        at, missed = np.divmod(outputs + before - taps, stride) if transposed else (outputs * stride + taps - before, 0)
        hit = (at >= 0) & (at < size) & (missed == 0)
        counts.append((at < size + after if count_padding else hit).sum(axis=0))
        shape = np.ones((2, len(axes)), int)
        shape[:, axis] = at.shape
        index, inside = index * size + at.reshape(shape.ravel()), inside & hit.reshape(shape.ravel())
    index = np.where(inside, index, math.prod(size for size, *_ in axes))
    return index.reshape(-1, *index.shape[len(axes) :]), reduce(np.multiply.outer, counts)
