"""Putting the results of a max pool back where they were found."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from opcert_reference.formats import Array, clip
from opcert_reference.operators.windows import Slide, spreads, undone_slides


def max_unpool2d(x: Array, indices: Array, **window: Any) -> Array:
    if indices.shape != x.shape:
        raise ValueError("the indices need the shape of x")
    n, h, w, channels = x.shape
    down, across = undone_slides((h, w), **window)
    planes = np.zeros((n, down.size * across.size, channels), x.dtype)
    np.put_along_axis(planes, indices.reshape(n, h * w, channels), x.reshape(n, h * w, channels), axis=1)
    return planes.reshape(n, down.size, across.size, channels)


def max_unpool2d_domain(x: Array, indices: Array, **window: Any) -> tuple[Array, Array]:
    """Brings each index into its own window, and apart from the others of its plane."""
    down, across = undone_slides(x.shape[1:3], **window)
    rows = _places(down, indices % 251)
    columns = _places(across, (indices % 241).swapaxes(1, 2)).swapaxes(1, 2)
    return x, rows * across.size + columns


def _places(slide: Slide, noise: Array) -> Array:
    """A place along axis 1 for each window. Where windows overlap, each keeps to a part that is one stride long,
    at an offset that all windows of a plane share, so no two places meet."""
    offsets, count = _offsets(slide, noise.shape[1]), noise.shape[1]
    if not offsets:
        raise ValueError("the windows cannot all have a place of their own")
    offset = offsets.start + noise.sum(axis=(1, 2), keepdims=True) % len(offsets)
    starts = np.arange(count)[:, None, None] * slide.stride - slide.before
    return clip(starts + offset + noise % min(slide.stride, slide.kernel), 0, slide.size - 1)


def _offsets(slide: Slide, count: int) -> range:
    """Those at which neither the first window's part nor the last one's lies wholly in the padding."""
    part, last_start = min(slide.stride, slide.kernel), (count - 1) * slide.stride - slide.before
    return range(max(0, slide.before - part + 1), min(slide.kernel - part + 1, slide.size - last_start))


def has_places(
    *,
    size: Sequence[int],
    kernel: Sequence[int],
    stride: Sequence[int],
    pads: Sequence[int],
    output_padding: Sequence[int],
    **_: object,
) -> bool:
    """For a spec's `where`: every window can have a place of its own in the output, and some place is left empty."""
    if not spreads(size=size, kernel=kernel, stride=stride, pads=pads, output_padding=output_padding):
        return False
    down, across = path = undone_slides(size, kernel, stride, pads, output_padding)
    return all(map(_offsets, path, size)) and down.size * across.size > math.prod(size)
