"""Resizing. Coordinates are exact fractions."""

import itertools
from collections.abc import Sequence
from functools import reduce

import numpy as np

from opcert_reference.accuracy.rule import Call
from opcert_reference.formats import F32, Array, clip
from opcert_reference.interval import Interval

_LERP_ROUNDINGS = 14
"""a + (b - a) * t rounds a difference, a weight and a product of up to twice max(|a|, |b|), then a sum; twice over."""
_FIXED_POINT_WEIGHT = 2.0**-11


def resize(x: Array, *, to: Sequence[int], mode: str, coordinates: str, nearest: str) -> Array:
    for axis, count in zip((1, 2), to, strict=True):
        where = _coordinates(x.shape[axis], count, coordinates)
        x = x.take(_nearest(where, x.shape[axis], nearest), axis) if mode == "nearest" else _lerp(x, where, axis)
    return x


def resize_bound(
    call: Call, x: Interval, *, to: Sequence[int], mode: str, coordinates: str, nearest: str
) -> list[Interval]:
    """A coordinate may be off by 4 F32 roundings of the input's size, unless the ratio is a power of two.
    Nearest may take either neighbour that this allows. Bilinear adds 14 roundings of the largest neighbour,
    and in 8 bits its weights may have 11 fraction bits."""
    sizes = x.lo.shape[1:3]
    wheres = [_coordinates(size, count, coordinates) for size, count in zip(sizes, to, strict=True)]
    slacks = [_slack(size, count, coordinates) for size, count in zip(sizes, to, strict=True)]
    axes = list(zip(wheres, slacks, sizes, strict=True))
    if mode == "nearest":
        picks = [
            _distinct([_nearest(at + off, size, nearest) for off in (0, -slack, slack)]) for at, slack, size in axes
        ]
        return [x.rearranged(lambda end: end[:, r][:, :, c]) for r, c in itertools.product(*picks)]  # noqa: B023

    # Every element that a kernel may read, though perhaps with a weight of zero.
    reads = [
        _distinct([_nearest(np.maximum(at, 0) + off, size, "floor") for off in (-slack, 0, 1, 1 + slack)])
        for at, slack, size in axes
    ]
    least, most = _over(np.minimum, x.lo, reads), _over(np.maximum, x.hi, reads)
    drift = sum(slacks) + 2 * _FIXED_POINT_WEIGHT * call.quantized
    if np.isfinite(least + most).all():
        largest = np.maximum(-least, most)
        error = drift * (most - least) + _LERP_ROUNDINGS * call.work.u * largest + 3 * call.work.tiny
        return [x.map(call.f).widen(error)]
    finite = np.isfinite(x.lo) & np.isfinite(x.hi)
    (bounded,) = resize_bound(call, x.instead(~finite, 0.0), to=to, mode=mode, coordinates=coordinates, nearest=nearest)
    exact, touched = call.f(x.middle), _over(np.logical_or, ~finite, reads)
    result = bounded.instead(~np.isfinite(exact), exact).or_nan(touched)
    # A weight that should be zero may be just above it, and then an infinity is not skipped.
    return [result, *(result.instead(np.isinf(end) & np.isfinite(exact), end) for end in (least, most))]


def _coordinates(size: int, count: int, coordinates: str) -> Array:
    """Each is one division of whole numbers, so whole and half values come out exactly."""
    if size < 1 or count < 1:
        raise ValueError("sizes start at 1")
    index = np.arange(count)
    if coordinates == "align_corners":
        return np.asarray(index * (size - 1) / max(count - 1, 1))
    if coordinates == "half_pixel":
        return np.asarray(((2 * index + 1) * size - count) / (2 * count))
    return np.asarray(index * size / count)


def _slack(size: int, count: int, coordinates: str) -> float:
    ratio = (size - 1) / max(count - 1, 1) if coordinates == "align_corners" else size / count
    return 0.0 if np.frexp(ratio)[0] in (0, 0.5) else 4 * F32.u * size


def _nearest(where: Array, size: int, rule: str) -> Array:
    index = np.ceil(where - 0.5) if rule == "half_down" else np.floor(where + 0.5 * (rule == "half_up"))
    return clip(index, 0, size - 1).astype(np.intp)


def _lerp(x: Array, where: Array, axis: int) -> Array:
    where = clip(where, 0, x.shape[axis] - 1)
    weight = (where % 1).reshape(-1, *[1] * (3 - axis))
    below, above = x.take(np.floor(where).astype(np.intp), axis), x.take(np.ceil(where).astype(np.intp), axis)
    return np.where(weight == 0, below, below * (1 - weight) + above * weight)


def _distinct(indices: Sequence[Array]) -> list[Array]:
    return list({each.tobytes(): each for each in indices}.values())


def _over(combine: np.ufunc, x: Array, reads: Sequence[Sequence[Array]]) -> Array:
    for axis, indices in zip((1, 2), reads, strict=True):
        x = reduce(combine, [x.take(each, axis) for each in indices])
    return x
