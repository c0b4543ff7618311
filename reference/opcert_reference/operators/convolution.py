"""Convolutions, which are cross-correlations: the kernel is not flipped."""

from collections.abc import Sequence

import numpy as np

from opcert_reference.formats import Array
from opcert_reference.operators.matrix import with_bias
from opcert_reference.operators.windows import slides, windows


def conv2d(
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
    filters, kh, kw, channels = weights.shape
    patches = windows(x, slides(x.shape[1:3], (kh, kw), stride, pads, ceil, dilation), 0)
    n, h, w = patches.shape[:3]
    taps = kh * kw * channels
    rows = np.moveaxis(patches.reshape(n, h, w, kh, kw, groups, channels), 5, 0).reshape(groups, n * h * w, taps)
    sums = rows @ weights.reshape(groups, filters // groups, taps).transpose(0, 2, 1)
    return with_bias(sums.transpose(1, 0, 2).reshape(n, h, w, filters), bias)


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
