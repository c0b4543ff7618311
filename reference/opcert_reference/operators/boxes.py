"""Operators that resample a box of an image."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from opcert_reference.accuracy.rule import Call, roundings
from opcert_reference.formats import F32, Array
from opcert_reference.interval import Interval, hull
from opcert_reference.operators import interpolation
from opcert_reference.operators.interpolation import Line, spread

_GRID = 2.0**-8


@dataclass(frozen=True)
class _Side:
    """Where each box lies along one axis, in pixels. Each array is a column."""

    start: Array
    span: Array
    """From the start to the end; negative if the box is flipped."""
    least: float
    """A shorter side grows to this length."""
    doubt: Array
    """How far a box that an earlier operator computed may be from this one."""

    def slack(self, divisor: Array | int) -> Array:
        """The error of a place that is found by cutting the side into so many parts. The ends round twice each,
        and two sums round; the length meets a subtraction, two products and two divisions of 2.5 ULP."""
        length = np.abs(np.maximum(self.span, self.least))
        reach = np.maximum(np.abs(self.start), np.abs(self.start + self.span)) + 1
        few_bits = (self.start % _GRID == 0) & (self.span % _GRID == 0) & (reach * divisor * F32.u < _GRID / 4)
        exact = few_bits & ((length == 0) | (np.frexp(divisor)[0] == 0.5))
        return np.asarray(self.doubt + np.where(exact, 0, F32.u * (4 * reach + 13 * length)))

    def line(self, parts: Array, divisor: Array | int) -> Line:
        """One division for each coordinate, so that on the grid whole and half values come out exactly."""
        at = (self.start * divisor + np.maximum(self.span, self.least) * parts) / divisor
        return Line(at, np.where(parts == 0, self.slack(1), self.slack(divisor)))


def _side(boxes: Interval, first: int, scale: float, shift: float = 0, least: float = -np.inf) -> _Side:
    """From the columns `first` and `first + 2`."""
    start, end = np.hsplit(boxes.middle[:, first::2] * scale - shift, 2)
    return _Side(start, end - start, least, 2 * scale * boxes.radius[:, first::2].max(1, keepdims=True))


def _check(x: Array, boxes: Array, indices: Array, to: Sequence[int]) -> None:
    if x.ndim != 4 or indices.ndim != 1 or boxes.shape != (len(indices), 4):
        raise ValueError("x needs rank 4, and each index a box of four numbers")
    if min(*x.shape[1:3], *to) < 1:
        raise ValueError("sizes start at 1")


def _outside(lines: Sequence[Line], sizes: Sequence[int], margin: int, leaning: int = 0) -> Array:
    """Where a sample lies beyond the outer pixels by more than the margin: perhaps (1), exactly (0) or surely (-1)."""
    down, across = (
        (line.at - leaning * line.slack < -margin) | (line.at + leaning * line.slack > size - 1 + margin)
        for line, size in zip(lines, sizes, strict=True)
    )
    return np.asarray(spread(down, 1) | spread(across, 2))


def crop_resize(x: Array, boxes: Array, indices: Array, *, to: Sequence[int], mode: str, extrapolation: float) -> Array:
    _check(x, boxes, indices, to)
    lines = _crop_lines(Interval.point(boxes), x.shape[1:3], to)
    wheres, images = [line.at for line in lines], x[indices].astype(np.float64)
    read = (
        interpolation.nearest(images, wheres, "half_up")
        if mode == "nearest"
        else interpolation.bilinear(images, wheres)
    )
    return np.where(_outside(lines, x.shape[1:3], margin=0), extrapolation, read)


def crop_resize_bound(
    call: Call, x: Interval, boxes: Interval, indices: Interval, *, to: Sequence[int], mode: str, extrapolation: float
) -> list[Interval]:
    """A coordinate may be off by 4 F32 roundings of the box's far end and 13 of its length, unless F32 holds every
    step. Where that crosses the image's edge, the extrapolation value passes too. The rest is bounded as resize is."""
    sizes = x.lo.shape[1:3]
    lines, images = _crop_lines(boxes, sizes, to), _images(x, indices)
    if mode == "nearest":
        union = interpolation.nearest_bound(images, lines, "half_up")
    else:
        union = interpolation.bilinear_bound(call, images, lines)
    surely, perhaps = (_outside(lines, sizes, 0, leaning) for leaning in (-1, 1))
    union = [each.instead(surely, extrapolation) for each in union]
    return union if (surely == perhaps).all() else [*union, union[0].instead(perhaps, extrapolation)]


def _crop_lines(boxes: Interval, sizes: Sequence[int], to: Sequence[int]) -> list[Line]:
    sides = (_side(boxes, first, size - 1) for first, size in enumerate(sizes))
    return [
        side.line(np.arange(count), count - 1) if count > 1 else side.line(np.ones(1), 2)
        for side, count in zip(sides, to, strict=True)
    ]


def _images(x: Interval, indices: Interval) -> Interval:
    return Interval(x.lo, x.hi).map(lambda end: end[indices.lo].astype(np.float64))


@dataclass(frozen=True)
class _Bins:
    """The samples of roi_align along one axis. Each bin has room for as many as any box takes."""

    line: Line
    counts: Array
    """How many samples a bin has, in a column."""
    shares: Array
    """By box, bin and sample: its weight in the bin's mean, or 0 for spare room."""


def _bins(side: _Side, bins: int, counts: Array) -> _Bins:
    room, divisor = np.arange(counts.max(initial=1)), np.maximum(counts, 1)
    sample = np.minimum(room, divisor - 1)[:, None] + np.arange(bins)[:, None] * divisor[:, None]
    line = side.line(2 * sample.reshape(len(counts), bins * len(room)) + 1, 2 * bins * divisor)
    return _Bins(line, counts, np.broadcast_to(((room < counts) / divisor)[:, None], sample.shape))


def _counts(side: _Side, bins: int, samples: int, leaning: int = 0) -> Array:
    """`leaning` moves the side's length to the least (-1) or the most (1) that a kernel may find."""
    if samples:
        return np.full(side.start.shape, samples)
    length = np.maximum(side.span + leaning * side.slack(bins), max(side.least, 0))
    return np.asarray(np.ceil(length / bins).astype(np.int64))


def _means(values: Array, axes: Sequence[_Bins]) -> Array:
    for axis, bins in zip((1, 2), axes, strict=True):
        values, shares = values.swapaxes(1, axis), bins.shares[..., None, None]
        terms = values.reshape(*bins.shares.shape, *values.shape[2:])
        values = np.where(shares > 0, terms * shares, 0).sum(2).swapaxes(1, axis)
    return values


def _roi_sides(boxes: Interval, spatial_scale: float, aligned: bool) -> list[_Side]:
    shift, least = (0.5, -np.inf) if aligned else (0, 1)
    return [_side(boxes, first, spatial_scale, shift, least) for first in (1, 0)]


def roi_align(
    x: Array, boxes: Array, indices: Array, *, to: Sequence[int], spatial_scale: float, samples: int, aligned: bool
) -> Array:
    _check(x, boxes, indices, to)
    if samples < 0:
        raise ValueError("samples cannot be negative")
    sides = _roi_sides(Interval.point(boxes), spatial_scale, aligned)
    axes = [_bins(side, bins, _counts(side, bins, samples)) for side, bins in zip(sides, to, strict=True)]
    lines = [each.line for each in axes]
    read = interpolation.bilinear(x[indices], [line.at for line in lines])
    return _means(np.where(_outside(lines, x.shape[1:3], margin=1), 0, read), axes)


def roi_align_bound(
    call: Call,
    x: Interval,
    boxes: Interval,
    indices: Interval,
    *,
    to: Sequence[int],
    spatial_scale: float,
    samples: int,
    aligned: bool,
) -> list[Interval]:
    """Each sample is bounded as in crop_resize, and may count as zero where its coordinate's error crosses the margin.
    The terms are summed in any order; then come two roundings and a division. Where that error could change an
    adaptive count, either count passes."""
    sides = _roi_sides(boxes, spatial_scale, aligned)
    choices = []
    for side, bins in zip(sides, to, strict=True):
        fewest, most = (_counts(side, bins, samples, leaning) for leaning in (-1, 1))
        choices.append([_bins(side, bins, each) for each in ([most] if (fewest == most).all() else [fewest, most])])
    return [_means_bound(call, _images(x, indices), axes) for axes in itertools.product(*choices)]


def _means_bound(call: Call, images: Interval, axes: Sequence[_Bins]) -> Interval:
    lines, terms = [each.line for each in axes], 4 * spread(axes[0].counts * axes[1].counts, 1)
    read = hull(interpolation.bilinear_bound(call, images, lines, roundings(terms, call.accumulator.u)))
    read = hull([read.instead(_outside(lines, images.lo.shape[1:3], 1, leaning), 0.0) for leaning in (-1, 1)])
    lo, hi = _means(read.lo, axes), _means(read.hi, axes)
    # An end is NaN where a sample that may be infinite meets one that is, with the other sign.
    result = Interval(np.fmin(lo, hi), np.fmax(lo, hi)).widen_by(2 * call.work.u + 4 * F32.u)
    return result if read.maybe_nan is None else result.or_nan(_means(read.maybe_nan, axes) > 0)
