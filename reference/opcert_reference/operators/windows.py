"""The geometry of a window that slides over the spatial axes of a tensor, which lie between batch and channels."""

from collections.abc import Sequence
from functools import lru_cache, reduce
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
def slides(
    size: Sequence[int],
    kernel: Sequence[int],
    stride: Sequence[int],
    pads: Sequence[int],
    ceil: bool,
    dilation: Sequence[int] | None = None,
) -> tuple[Slide, ...]:
    dilation = (1,) * len(size) if dilation is None else dilation
    if min(*kernel, *stride, *dilation) < 1 or min(pads) < 0:
        raise ValueError("kernel, stride and dilation start at 1, and pads at 0")
    axes = zip(size, kernel, stride, dilation, pads[::2], pads[1::2], (ceil,) * len(size), strict=True)
    return tuple(Slide(*axis) for axis in axes)


@lru_cache(maxsize=4096)
def undone_slides(
    size: Sequence[int],
    kernel: Sequence[int],
    stride: Sequence[int],
    pads: Sequence[int],
    output_padding: Sequence[int],
    dilation: Sequence[int] | None = None,
) -> tuple[Slide, ...]:
    """For an operator that spreads each element of its input over a window: the windows' paths over its output."""
    path = []
    for slide, extra in zip(slides(size, kernel, stride, pads, False, dilation), output_padding, strict=True):
        if not 0 <= extra < max(slide.stride, slide.dilation):
            raise ValueError("output padding starts at 0, and stays below the stride or the dilation")
        length = (slide.size - 1) * slide.stride + slide.extent - slide.before - slide.after + extra
        if min(slide.size, length) < 1:
            raise ValueError("the input or the output is empty along a spatial axis")
        path.append(slide._replace(size=length))
    return tuple(path)


def windows(x: Array, path: tuple[Slide, ...], padding: float) -> Array:
    """Every window, as a view. Its axes are the batch, the window's place, the tap's place in it, and the channel."""
    padded_size, interior, shape = _frame(path)
    if padded_size != x.shape[1:-1]:
        padded = np.full((len(x), *padded_size, x.shape[-1]), padding, x.dtype)
        padded[interior] = x
        x = padded
    x = np.ascontiguousarray(x)
    image, *steps, channel = x.strides
    between_windows = [step * slide.stride for step, slide in zip(steps, path, strict=True)]
    between_taps = [step * slide.dilation for step, slide in zip(steps, path, strict=True)]
    return np.ndarray((len(x), *shape, x.shape[-1]), x.dtype, x, 0, (image, *between_windows, *between_taps, channel))


@lru_cache(maxsize=4096)
def _frame(path: tuple[Slide, ...]) -> tuple[tuple[int, ...], tuple[slice, ...], tuple[int, ...]]:
    """The size that holds every window, where the input lies in it, and the counts of windows and of taps."""
    size = tuple(max(each.before + each.size, (each.windows - 1) * each.stride + each.extent) for each in path)
    interior = (slice(None), *(slice(each.before, each.before + each.size) for each in path))
    return size, interior, (*(each.windows for each in path), *(each.kernel for each in path))


def tap_axes(x: Array) -> tuple[int, ...]:
    """The axes of `windows(x, ...)` that run within a window."""
    return tuple(range(x.ndim - 1, 2 * x.ndim - 3))


def tap_counts(path: Sequence[Slide], with_padding: bool) -> Array:
    """How many taps of each window lie in the input, or in it and its padding. It broadcasts against the result."""
    return np.asarray(reduce(np.multiply.outer, (_taps(each, with_padding) for each in path))[..., None])


@lru_cache(maxsize=4096)
def _taps(slide: Slide, with_padding: bool) -> Array:
    first, end = (-slide.before, slide.size + slide.after) if with_padding else (0, slide.size)
    positions = (
        np.arange(slide.windows)[:, None] * slide.stride + np.arange(slide.kernel) * slide.dilation - slide.before
    )
    return np.asarray(((positions >= first) & (positions < end)).sum(axis=1))


def fits(
    *,
    size: Sequence[int],
    kernel: Sequence[int],
    stride: Sequence[int],
    pads: Sequence[int],
    ceil: bool,
    dilation: Sequence[int] | None = None,
    **_: object,
) -> bool:
    """For a spec's `where`: there is a window, and each one holds an element of the input."""
    return all(map(_touches_input, slides(size, kernel, stride, pads, ceil, dilation)))


def spreads(
    *,
    size: Sequence[int],
    kernel: Sequence[int],
    stride: Sequence[int],
    pads: Sequence[int],
    output_padding: Sequence[int],
    dilation: Sequence[int] | None = None,
    **_: object,
) -> bool:
    """For a spec's `where`: there is an output, and some element of the input reaches it."""
    try:
        path = undone_slides(size, kernel, stride, pads, output_padding, dilation)
    except ValueError:
        return False
    return all(_taps(slide, False)[:count].any() for slide, count in zip(path, size, strict=True))


def _touches_input(slide: Slide) -> bool:
    return slide.extent <= slide.before + slide.size + slide.after and bool(_taps(slide, False).all())
