"""The geometry of a window that slides over the height and width of an NHWC tensor."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from opcert_reference.formats import Array


class Slide(NamedTuple):
    """A window's path along one axis."""

    size: int
    kernel: int
    stride: int
    dilation: int
    before: int
    after: int
    ceil: bool

    @property
    def extent(self) -> int:
        return (self.kernel - 1) * self.dilation + 1

    @property
    def windows(self) -> int:
        """Ceil adds one overhanging window, unless it would start beyond the input."""
        room = self.before + self.size + self.after - self.extent
        if room < 0:
            raise ValueError("the window is larger than the padded input")
        count = room // self.stride + 1
        return count + bool(self.ceil and room % self.stride and count * self.stride < self.before + self.size)


@lru_cache(maxsize=4096)
def taps(slide: Slide, with_padding: bool) -> Array:
    """How many taps of each window lie in the input, or in the input and its padding."""
    first, end = (-slide.before, slide.size + slide.after) if with_padding else (0, slide.size)
    positions = (
        np.arange(slide.windows)[:, None] * slide.stride + np.arange(slide.kernel) * slide.dilation - slide.before
    )
    return np.asarray(((positions >= first) & (positions < end)).sum(axis=1))


@lru_cache(maxsize=4096)
def slides(
    size: Sequence[int],
    kernel: Sequence[int],
    stride: Sequence[int],
    pads: Sequence[int],
    ceil: bool,
    dilation: Sequence[int] = (1, 1),
) -> tuple[Slide, ...]:
    if min(*kernel, *stride, *dilation) < 1 or min(pads) < 0:
        raise ValueError("kernel, stride and dilation start at 1, and pads at 0")
    axes = zip(size, kernel, stride, dilation, pads[::2], pads[1::2], (ceil, ceil), strict=True)
    return tuple(Slide(*axis) for axis in axes)


def windows(x: Array, path: Sequence[Slide], padding: float) -> Array:
    """Every window, as a view with the axes batch, row, column, tap row, tap column, channel."""
    (n, h, w, c), (down, across) = x.shape, path
    rows, columns = down.windows, across.windows
    height = max(down.before + h, (rows - 1) * down.stride + down.extent)
    width = max(across.before + w, (columns - 1) * across.stride + across.extent)
    if (height, width) != (h, w):
        padded = np.full((n, height, width, c), padding, x.dtype)
        padded[:, down.before : down.before + h, across.before : across.before + w] = x
        x = padded
    x = np.ascontiguousarray(x)
    image, row, column, channel = x.strides
    strides = (image, row * down.stride, column * across.stride, row * down.dilation, column * across.dilation, channel)
    return np.ndarray((n, rows, columns, down.kernel, across.kernel, c), x.dtype, x, 0, strides)


def fits(
    *,
    size: Sequence[int],
    kernel: Sequence[int],
    stride: Sequence[int],
    pads: Sequence[int],
    ceil: bool,
    dilation: Sequence[int] = (1, 1),
    **_: object,
) -> bool:
    """For a spec's `where`: there is a window, and each one holds an element of the input."""
    return all(map(_touches_input, slides(size, kernel, stride, pads, ceil, dilation)))


def _touches_input(slide: Slide) -> bool:
    return slide.extent <= slide.before + slide.size + slide.after and bool(taps(slide, False).all())
