"""Normalizations. Each is a compound of steps, so each has a bound of its own."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.lib.array_utils import normalize_axis_index

from opcert_reference.accuracy.rule import Call, roundings
from opcert_reference.accuracy.transcendental import POW_ULPS, TRANSCENDENTAL_ULPS
from opcert_reference.formats import F32, Array
from opcert_reference.interval import Interval, corners, hull

_ZERO, _ONE = Interval.point(np.zeros(())), Interval.point(np.ones(()))


def batch_norm(x: Array, mean: Array, variance: Array, scale: Array, offset: Array, *, epsilon: float) -> Array:
    if any(each.shape != x.shape[-1:] for each in (mean, variance, scale, offset)):
        raise ValueError("each parameter needs one value for each channel")
    return np.asarray((x - mean) / np.sqrt(variance + epsilon) * scale + offset)


def batch_norm_bound(
    call: Call, x: Interval, mean: Interval, variance: Interval, scale: Interval, offset: Interval, *, epsilon: float
) -> list[Interval]:
    """A reciprocal square root and four further roundings of the terms' magnitudes, so that the parameters
    may be folded into one factor and one addend."""
    return _normalized(call, x, mean, variance, scale, offset, epsilon)


def batch_norm_magnitude(
    x: Array, mean: Array, variance: Array, scale: Array, offset: Array, *, epsilon: float
) -> Array:
    return batch_norm(x, -mean, variance, scale, offset, epsilon=epsilon)


@dataclass(frozen=True)
class _Rows:
    """The sets of elements that share their moments."""

    mean: Callable[[Array], Array]
    """Each row's mean, in a shape that broadcasts against the tensor."""
    length: int
    parameters: tuple[int, ...]
    """The shape of the scale and of the offset."""


def _from_axis(shape: tuple[int, ...], axis: int) -> _Rows:
    axes = tuple(range(normalize_axis_index(axis, len(shape)), len(shape)))
    length = math.prod(shape[axis:])
    return _Rows(lambda x: x.sum(axes, keepdims=True) / length, length, shape[axis:])


def _by_group(shape: tuple[int, ...], groups: int) -> _Rows:
    images, *size, channels = shape
    if groups < 1 or channels % groups:
        raise ValueError("the groups must divide the channels")
    pixels, width = math.prod(size), channels // groups

    def mean(x: Array) -> Array:
        totals = x.reshape(images, pixels, groups, width).sum((1, 3))
        return np.asarray(totals.repeat(width, 1).reshape(images, *[1] * len(size), channels) / (pixels * width))

    return _Rows(mean, pixels * width, (channels,))


def _by_channel(shape: tuple[int, ...]) -> _Rows:
    if len(shape) < 3:
        raise ValueError("x needs an axis between its images and its channels")
    return _by_group(shape, max(shape[-1], 1))


def _standardized(
    rows: _Rows, x: Array, scale: Array | None, offset: Array | None, epsilon: float, centred: bool = True
) -> Array:
    if any(each is not None and each.shape != rows.parameters for each in (scale, offset)):
        raise ValueError(f"the scale and the offset need the shape {rows.parameters}")
    deviation = x - rows.mean(x) if centred else x
    result = deviation / np.sqrt(rows.mean(deviation**2) + epsilon)
    return np.asarray(result * (1 if scale is None else scale) + (0 if offset is None else offset))


def _standardized_bound(
    call: Call,
    rows: _Rows,
    x: Interval,
    scale: Interval | None,
    offset: Interval | None,
    epsilon: float,
    centred: bool = True,
) -> list[Interval]:
    share = roundings(rows.length + 4, call.accumulator.u) + 3 * call.work.u
    mean = x.map(rows.mean).widen(share * rows.mean(x.magnitude)) if centred else _ZERO
    deviation = corners(np.subtract, x, mean).widen_by(call.work.u) if centred else x
    variance = _squares(call, deviation).map(rows.mean).widen_by(share)
    if centred and "one_pass_variance" in call.allowances:
        variance = variance.widen(3 * share * rows.mean(x.magnitude**2))
    variance = hull(variance.flushed(call.work))
    return _normalized(call, x, mean, variance, scale or _ONE, offset or _ZERO, epsilon, steps=4 if centred else 2)


def layer_norm(
    x: Array, scale: Array | None = None, offset: Array | None = None, *, axis: int, epsilon: float
) -> Array:
    return _standardized(_from_axis(x.shape, axis), x, scale, offset, epsilon)


def layer_norm_bound(
    call: Call, x: Interval, scale: Interval | None, offset: Interval | None, *, axis: int, epsilon: float
) -> list[Interval]:
    """The mean and then the variance about it are sums in any order; the rest is bounded as batch_norm is."""
    return _standardized_bound(call, _from_axis(x.lo.shape, axis), x, scale, offset, epsilon)


def instance_norm(x: Array, scale: Array | None = None, offset: Array | None = None, *, epsilon: float) -> Array:
    return _standardized(_by_channel(x.shape), x, scale, offset, epsilon)


def instance_norm_bound(
    call: Call, x: Interval, scale: Interval | None, offset: Interval | None, *, epsilon: float
) -> list[Interval]:
    """As layer_norm, over each channel of each image."""
    return _standardized_bound(call, _by_channel(x.lo.shape), x, scale, offset, epsilon)


def group_norm(
    x: Array, scale: Array | None = None, offset: Array | None = None, *, groups: int, epsilon: float
) -> Array:
    return _standardized(_by_group(x.shape, groups), x, scale, offset, epsilon)


def group_norm_bound(
    call: Call, x: Interval, scale: Interval | None, offset: Interval | None, *, groups: int, epsilon: float
) -> list[Interval]:
    """As layer_norm, over each group of each image."""
    return _standardized_bound(call, _by_group(x.lo.shape, groups), x, scale, offset, epsilon)


def rms_norm(x: Array, scale: Array | None = None, *, axis: int, epsilon: float) -> Array:
    return _standardized(_from_axis(x.shape, axis), x, scale, None, epsilon, centred=False)


def rms_norm_bound(call: Call, x: Interval, scale: Interval | None, *, axis: int, epsilon: float) -> list[Interval]:
    """A mean of rounded squares in any order, a reciprocal square root and two further roundings."""
    return _standardized_bound(call, _from_axis(x.lo.shape, axis), x, scale, None, epsilon, centred=False)


def l2_norm(x: Array, *, axis: int, epsilon: float) -> Array:
    return np.asarray(x / np.sqrt(np.maximum((x * x).sum(axis, keepdims=True), epsilon)))


def l2_norm_bound(call: Call, x: Interval, *, axis: int, epsilon: float) -> list[Interval]:
    """A sum of rounded squares in any order, a reciprocal square root and a product."""
    share = roundings(x.lo.shape[axis], call.accumulator.u) + call.work.u
    total = _squares(call, x).map(lambda end: end.sum(axis, keepdims=True)).widen_by(share)
    divisor = corners(np.maximum, total, _constant(call, epsilon))
    result = corners(np.multiply, x, _rsqrt(call, divisor, epsilon))
    return _or_vanished(result.unbounded(np.isfinite(total.hi) & (total.hi > call.accumulator.largest)), divisor)


def local_response_norm(
    x: Array, *, radius: int, window: str, averaged: bool, alpha: float, beta: float, bias: float
) -> Array:
    factor = alpha / _window_size(radius, window) if averaged else alpha
    return np.asarray(x / (bias + factor * _window_sums(x * x, radius, window)) ** beta)


def local_response_norm_bound(
    call: Call, x: Interval, *, radius: int, window: str, averaged: bool, alpha: float, beta: float, bias: float
) -> list[Interval]:
    """A sum of rounded squares in any order or, across channels, an F32 sum that slides up from the first.
    The power is bounded as exp is, after four roundings of beta times an F32 logarithm, or as OpenCL's pow;
    then comes a reciprocal."""
    work, size = call.work, _window_size(radius, window)
    squares = _squares(call, x)
    total = squares.map(lambda end: _window_sums(end, radius, window))
    factor = _stored(call, Interval.point(np.asarray(alpha / size if averaged else alpha)).widen_by(work.u + 4 * F32.u))
    scaled = _stored(call, corners(np.multiply, _stored(call, total), factor))
    base = corners(np.add, scaled, _constant(call, bias)).widen_by(roundings(size, call.accumulator.u) + work.u)
    if window == "across":
        # Each slide adds a square and takes one off, and so rounds twice at the size of a window and one more.
        passed = _window_sums(np.nan_to_num(squares.hi, posinf=0), radius + 1, window)
        base = base.widen(2 * F32.u * np.cumsum(bias + factor.hi * passed, axis=-1))
    exponent = corners(lambda each: -beta * np.log(each), base.map(lambda end: np.maximum(end, 0)))
    exponent = exponent.widen_by(4 * work.u + 2 * F32.u * TRANSCENDENTAL_ULPS[F32] + call.fast_math)
    share = 2 * max(work.u * TRANSCENDENTAL_ULPS[work], F32.u * POW_ULPS) + work.u + 5 * F32.u + call.fast_math
    gain = _stored(call, exponent.map(np.exp).widen_by(share))
    return [corners(np.multiply, x, gain)]


def _window_size(radius: int, window: str) -> int:
    return 2 * radius + 1 if window == "across" else (2 * radius + 1) ** 2


def _window_sums(x: Array, radius: int, window: str) -> Array:
    if x.ndim != 4 or radius < 0:
        raise ValueError("x needs rank 4, and the radius cannot be negative")
    for axis in (3,) if window == "across" else (1, 2):
        terms = x.swapaxes(0, axis)
        sums = terms.copy()
        for distance in range(1, min(radius + 1, len(terms))):
            sums[distance:] += terms[:-distance]
            sums[:-distance] += terms[distance:]
        x = sums.swapaxes(0, axis)
    return x


def _stored(call: Call, value: Interval) -> Interval:
    """A non-negative intermediate that may be rounded to the operator's type, or flushed. It may not overflow."""
    work = call.work
    value = value.widen_by(work.u)
    lo = np.where(value.lo < work.tiny, np.minimum(value.lo, 0), value.lo)
    return Interval(lo, np.where(value.hi < work.tiny, value.hi + work.tiny * work.u, value.hi))


def _constant(call: Call, value: float) -> Interval:
    return _stored(call, Interval.point(np.asarray(value, np.float64)))


def _squares(call: Call, x: Interval) -> Interval:
    return _stored(call, corners(np.square, x))


def _rsqrt(call: Call, x: Interval, epsilon: float) -> Interval:
    """As one function in F32, or as a square root and a division that each round to the operator's type."""
    share = 2.5 * call.work.u + 2 * F32.u * TRANSCENDENTAL_ULPS[F32] + call.fast_math
    least = np.where(x.lo < 0, 0, np.maximum(x.lo, epsilon / 2))  # short of vanishing, which is a case apart
    return Interval(1 / np.sqrt(np.maximum(x.hi, 0)), 1 / np.sqrt(least)).widen_by(share)


def _or_vanished(result: Interval, divisor: Interval) -> list[Interval]:
    """An epsilon that is subnormal in the operator's type may be flushed, and then the divisor may be zero."""
    vanished = divisor.lo <= 0
    if not vanished.any():
        return [result]
    return [result.or_nan(vanished), *(result.instead(vanished, end) for end in (-np.inf, np.inf))]


def _normalized(
    call: Call,
    x: Interval,
    mean: Interval,
    variance: Interval,
    scale: Interval,
    offset: Interval,
    epsilon: float,
    steps: int = 4,
) -> list[Interval]:
    """(x - mean) * gain + offset with so many roundings, as it stands or as x * gain + (offset - mean * gain)."""
    work, divisor = call.work, corners(np.add, variance, _constant(call, epsilon))
    gain = corners(np.multiply, _rsqrt(call, divisor, epsilon), scale)
    result = corners(np.add, corners(np.multiply, corners(np.subtract, x, mean), gain), offset)
    inputs = x.magnitude + mean.magnitude
    faint = np.minimum(np.abs(gain.lo), np.abs(gain.hi)) < work.tiny
    flushed = work.tiny * (3 + gain.magnitude + scale.magnitude + inputs * faint)
    error = roundings(steps, work.u) * (inputs * gain.magnitude + offset.magnitude) + flushed
    return _or_vanished(result.widen(error), divisor)
