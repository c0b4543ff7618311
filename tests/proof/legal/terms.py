"""Lays out what an operator sums or compares, with the terms of each result along the first axis."""

import math
from functools import lru_cache

import numpy as np


def channels_last(node, array):
    return array.transpose(0, 2, 3, 1) if node.attrs.get("layout") == "NCHW" else array


def in_layout(node, array):
    return array.transpose(0, 3, 1, 2) if node.attrs.get("layout") == "NCHW" else array


def result_size(node):
    """The output's height and width."""
    shape = node.outputs[0].shape
    return shape[2:] if node.attrs["layout"] == "NCHW" else shape[1:3]


def windows(node, x, kernel, fill):
    """[taps, n, height, width, channels], of an x in the node's layout."""
    x = channels_last(node, x)
    n, height, width, channels = x.shape
    index, _ = _geometry_of(node, (height, width), kernel)
    pixels = np.concatenate([x.reshape(n, height * width, channels), np.full((n, 1, channels), fill, x.dtype)], axis=1)
    return pixels.take(index, axis=1).swapaxes(0, 1)


def pooled(node, x, fill):
    """[taps, *output's shape]."""
    taps = windows(node, x, node.attrs["kernel"], fill)
    return taps.transpose(0, 1, 4, 2, 3) if node.attrs["layout"] == "NCHW" else taps


def addends(node, x):
    """The terms of avg_pool2d or of a reduction, and what their mean is divided by."""
    if node.op == "avg_pool2d":
        size = channels_last(node, x).shape[1:3]
        _, counts = _geometry_of(node, size, node.attrs["kernel"])
        return pooled(node, x, 0), in_layout(node, counts[None, :, :, None])
    axes = node.attrs["axes"]
    count = math.prod(x.shape[axis] for axis in axes)
    return np.moveaxis(x, axes, range(len(axes))).reshape(count, *node.outputs[0].shape), count


def filters(node, weights):
    """[groups, filters, height, width, channels / groups], for either convolution."""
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
    groups, count, height, width, channels = weights.shape
    terms = height * width * channels
    taps = windows(node, x, (height, width), 0).reshape(height * width, -1, groups, channels)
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
    dilation, count_padding = attrs.get("dilation", (1, 1)), attrs.get("count_padding", False)
    return _geometry(size, result_size(node), kernel, attrs["stride"], dilation, attrs["pads"], count_padding)


@lru_cache(maxsize=64)
def _geometry(size, result, kernel, stride, dilation, pads, count_padding):
    """The pixel that each tap reads, which for padding is one past the last, and each window's divisor."""
    places, inside, counts = [], [], []
    for axis in (0, 1):
        before, after = pads[2 * axis : 2 * axis + 2]
        at = np.arange(kernel[axis])[:, None] * dilation[axis] + np.arange(result[axis]) * stride[axis] - before
        places.append(at)
        inside.append((at >= 0) & (at < size[axis]))
        counts.append((at < size[axis] + after if count_padding else inside[-1]).sum(axis=0))
    down, across = np.s_[:, None, :, None], np.s_[None, :, None, :]
    index = np.where(
        inside[0][down] & inside[1][across], places[0][down] * size[1] + places[1][across], math.prod(size)
    )
    return index.reshape(-1, *result), np.outer(*counts)
