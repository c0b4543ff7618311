"""The geometry of a window that slides over the height and width of an NHWC tensor."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import as_strided

from opcert_reference.formats import Array


@dataclass(frozen=True, slots=True)
class Slide:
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
    def count(self) -> int:
        """Ceil adds one overhanging window, unless it would start beyond the input."""
        room = self.before + self.size + self.after - self.extent
        if room < 0:
            raise ValueError("the window is larger than the padded input")
        count = room // self.stride + 1
        return count + bool(self.ceil and room % self.stride and count * self.stride < self.before + self.size)

    def taps_between(self, first: int, end: int) -> Array:
        """How many taps of each window lie in this range of the input's positions."""
        positions = np.arange(self.count)[:, None] * self.stride + np.arange(self.kernel) * self.dilation - self.before
        return np.asarray(((positions >= first) & (positions < end)).sum(axis=1))


def slides(
    size: Sequence[int],
    kernel: Sequence[int],
    stride: Sequence[int],
    pads: Sequence[int],
    ceil: bool,
    dilation: Sequence[int] = (1, 1),
) -> list[Slide]:
    if min(*kernel, *stride, *dilation) < 1 or min(pads) < 0:
        raise ValueError("kernel, stride and dilation start at 1, and pads at 0")
    axes = zip(size, kernel, stride, dilation, pads[::2], pads[1::2], (ceil, ceil), strict=True)
    return [Slide(*axis) for axis in axes]


def windows(x: Array, path: Sequence[Slide], padding: float) -> Array:
    """Every window, as a view with the axes batch, row, column, tap row, tap column, channel."""
    (n, h, w, c), (down, across) = x.shape, path
    rows, columns = down.count, across.count
    height = max(down.before + h, (rows - 1) * down.stride + down.extent)
    width = max(across.before + w, (columns - 1) * across.stride + across.extent)
    if (height, width) != (h, w):
        padded = np.full((n, height, width, c), padding, x.dtype)
        padded[:, down.before : down.before + h, across.before : across.before + w] = x
        x = padded
    image, row, column, channel = x.strides
    strides = (image, row * down.stride, column * across.stride, row * down.dilation, column * across.dilation, channel)
    return as_strided(x, (n, rows, columns, down.kernel, across.kernel, c), strides, writeable=False)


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


@cache
def _touches_input(slide: Slide) -> bool:
    return slide.extent <= slide.before + slide.size + slide.after and bool(slide.taps_between(0, slide.size).all())
