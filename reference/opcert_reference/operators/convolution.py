"""Convolutions, which are cross-correlations: the kernel is not flipped."""

import math
from collections.abc import Sequence

import numpy as np

from opcert_reference.formats import Array
from opcert_reference.operators.matrix import with_bias
from opcert_reference.operators.windows import slides, undone_slides, windows


def convolution(
    x: Array,
    weights: Array,
    bias: Array | None = None,
    *,
    stride: Sequence[int],
    dilation: Sequence[int],
    pads: Sequence[int],
    ceil: bool,
    groups: int,
) -> Array:
    filters, *kernel, channels = weights.shape
    patches = windows(x, slides(x.shape[1:-1], tuple(kernel), stride, pads, ceil, dilation), 0)
    places, taps = patches.shape[: x.ndim - 1], math.prod(kernel) * channels
    by_group = np.moveaxis(patches.reshape(*places, *kernel, groups, channels), -2, 0)
    rows = by_group.reshape(groups, math.prod(places), taps)
    sums = rows @ weights.reshape(groups, filters // groups, taps).transpose(0, 2, 1)
    return with_bias(sums.transpose(1, 0, 2).reshape(*places, filters), bias)


def depthwise_conv2d(
    x: Array,
    weights: Array,
    bias: Array | None = None,
    *,
    stride: Sequence[int],
    dilation: Sequence[int],
    pads: Sequence[int],
    ceil: bool,
    multiplier: int,
) -> Array:
    _, kh, kw, filters = weights.shape
    patches = windows(x, slides(x.shape[1:3], (kh, kw), stride, pads, ceil, dilation), 0)
    sums = np.einsum("nhwijc,ijcm->nhwcm", patches, weights.reshape(kh, kw, x.shape[3], multiplier))
    return with_bias(sums.reshape(*sums.shape[:3], filters), bias)


def transpose_conv2d(
    x: Array,
    weights: Array,
    bias: Array | None = None,
    *,
    stride: Sequence[int],
    dilation: Sequence[int],
    pads: Sequence[int],
    output_padding: Sequence[int],
    groups: int,
) -> Array:
    """Each element of x is set a stride from the next, and the flipped kernel slides over them."""
    n, h, w, channels = x.shape
    down, across = path = undone_slides((h, w), weights.shape[1:3], stride, pads, output_padding, dilation)
    spaced = np.zeros((n, *(each.before + each.size + each.after + each.extent - 1 for each in path), channels))
    spaced[:, down.extent - 1 :: down.stride, across.extent - 1 :: across.stride][:, :h, :w] = x
    flipped = weights[:, ::-1, ::-1]
    whole = convolution(
        spaced, flipped, bias, stride=(1, 1), dilation=dilation, pads=(0,) * 4, ceil=False, groups=groups
    )
    return whole[:, down.before : down.before + down.size, across.before : across.before + across.size]
