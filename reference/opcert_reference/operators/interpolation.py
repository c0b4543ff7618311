"""Reading NHWC images at coordinates that need not be whole, and what F32 coordinates do to the result."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np

from opcert_reference.accuracy.rule import Call
from opcert_reference.formats import Array, Quantized, clip
from opcert_reference.interval import Interval

_LERP_ROUNDINGS = 14
"""a + (b - a) * t rounds a difference, a weight and a product of up to twice max(|a|, |b|), then a sum; twice over."""
_FIXED_POINT_WEIGHT = 2.0**-11


@dataclass(frozen=True)
class Line:
    """Coordinates along the height or the width: one row of them, or a row for each image."""

    at: Array
    slack: Array
    """How far a kernel's coordinates may be from these, less than half a pixel."""

    def ends(self) -> list[Array]:
        """The coordinates, and the furthest that a kernel's may be on either side."""
        return [self.at, self.at - self.slack, self.at + self.slack] if self.slack.any() else [self.at]


def nearest(x: Array, wheres: Sequence[Array], rule: str) -> Array:
    """`wheres` holds the coordinates down, then across. Here and below they are clamped to the image."""
    return _pixels(x, [_index(at, size, rule) for at, size in zip(wheres, x.shape[1:3], strict=True)])


def nearest_bound(x: Interval, lines: Sequence[Line], rule: str) -> list[Interval]:
    picks = [
        _distinct([_index(at, size, rule) for at in line.ends()])
        for line, size in zip(lines, x.lo.shape[1:3], strict=True)
    ]
    return [x.rearranged(lambda end: _pixels(end, each)) for each in itertools.product(*picks)]  # noqa: B023


def bilinear(x: Array, wheres: Sequence[Array]) -> Array:
    for axis, at in zip((1, 2), wheres, strict=True):
        at = clip(at, 0, x.shape[axis] - 1)
        weight = spread(at % 1, axis)
        below, above = (_take(x, whole(at).astype(np.intp), axis) for whole in (np.floor, np.ceil))
        x = np.where(weight == 0, below, below * (1 - weight) + above * weight)
    return x


def bilinear_bound(call: Call, x: Interval, lines: Sequence[Line], share: Array | float = 0.0) -> list[Interval]:
    """`share` is a further error, relative to the largest neighbour."""
    # Every element that a kernel may read, though perhaps with a weight of zero.
    reads = [
        _distinct([_index(np.maximum(at, 0) + step, size, "floor") for at in line.ends() for step in (0, 1)])
        for line, size in zip(lines, x.lo.shape[1:3], strict=True)
    ]
    finite = np.isfinite(x.lo) & np.isfinite(x.hi)
    tame = x if finite.all() else x.instead(~finite, 0.0)
    least, most = _over(np.minimum, tame.lo, reads), _over(np.maximum, tame.hi, reads)
    drift = spread(lines[0].slack, 1) + spread(lines[1].slack, 2)
    if isinstance(call.out, Quantized) and call.out.max - call.out.min < 256:
        drift = drift + 2 * _FIXED_POINT_WEIGHT
    largest = np.maximum(-least, most)
    error = drift * (most - least) + (_LERP_ROUNDINGS * call.work.u + share) * largest + 3 * call.work.tiny
    result = Interval(tame.lo, tame.hi).map(lambda end: bilinear(end, [line.at for line in lines])).widen(error)
    if tame is x:
        return [result]
    # A weight that is zero, or nearly so, decides whether a neighbour that is not finite is skipped.
    touched = _over(np.logical_or, ~finite, reads)
    wheres = (
        _distinct([*line.ends(), clip(np.rint(line.at), line.at - line.slack, line.at + line.slack)]) for line in lines
    )
    exact = (bilinear(x.middle, each) for each in itertools.product(*wheres))
    return [result.instead(~np.isfinite(each), each).or_nan(touched) for each in exact]


def spread(values: Array, axis: int) -> Array:
    """Values in the shape of a line's coordinates, made to broadcast along that axis of the result."""
    return np.expand_dims(np.atleast_2d(values), (3 - axis, 3))


def _index(at: Array, size: int, rule: str) -> Array:
    index = np.ceil(at - 0.5) if rule == "half_down" else np.floor(at + 0.5 * (rule == "half_up"))
    return clip(index, 0, size - 1).astype(np.intp)


def _take(x: Array, index: Array, axis: int) -> Array:
    if index.ndim == 1:
        return x.take(index, axis)
    return np.asarray(x.swapaxes(1, axis)[np.arange(len(x))[:, None], index].swapaxes(1, axis))


def _pixels(x: Array, indices: Sequence[Array]) -> Array:
    return _take(_take(x, indices[0], 1), indices[1], 2)


def _distinct(arrays: Sequence[Array]) -> list[Array]:
    return list({each.tobytes(): each for each in arrays}.values())


def _over(combine: np.ufunc, x: Array, reads: Sequence[Sequence[Array]]) -> Array:
    for axis, indices in zip((1, 2), reads, strict=True):
        x = reduce(combine, [_take(x, each, axis) for each in indices])
    return x
