"""Normalizations. Each is a compound of steps, so each has a bound of its own."""

import numpy as np
from numpy.lib.array_utils import normalize_axis_index

from opcert_reference.accuracy.elementwise import FAST_MATH, TRANSCENDENTAL_ULPS
from opcert_reference.accuracy.rule import Call, roundings
from opcert_reference.formats import F32, Array
from opcert_reference.interval import Interval, corners, hull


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


def layer_norm(x: Array, scale: Array, offset: Array | None = None, *, axis: int, epsilon: float) -> Array:
    if any(each is not None and each.shape != x.shape[axis:] for each in (scale, offset)):
        raise ValueError("the scale and the offset need the shape of the normalized axes")
    centred = x - _mean_from(x, axis)
    result = centred / np.sqrt(_mean_from(centred**2, axis) + epsilon) * scale
    return np.asarray(result if offset is None else result + offset)


def layer_norm_bound(
    call: Call, x: Interval, scale: Interval, offset: Interval | None, *, axis: int, epsilon: float
) -> list[Interval]:
    """The mean and then the variance about it are sums in any order; the rest is bounded as batch_norm is."""
    share = roundings(scale.lo.size + 4, call.accumulator.u) + 3 * call.work.u
    mean = x.map(lambda end: _mean_from(end, axis)).widen(share * _mean_from(x.magnitude, axis))
    squares = _squares(call, corners(np.subtract, x, mean).widen_by(call.work.u))
    variance = squares.map(lambda end: _mean_from(end, axis)).widen_by(share)
    if "one_pass_variance" in call.allowances:
        variance = variance.widen(3 * share * _mean_from(x.magnitude**2, axis))
    variance = hull(variance.flushed(call.work))
    return _normalized(call, x, mean, variance, scale, offset or Interval.point(np.zeros(())), epsilon)


def l2_norm(x: Array, *, axis: int, epsilon: float) -> Array:
    return np.asarray(x / np.sqrt(np.maximum((x * x).sum(axis, keepdims=True), epsilon)))


def l2_norm_bound(call: Call, x: Interval, *, axis: int, epsilon: float) -> list[Interval]:
    """A sum of rounded squares in any order, a reciprocal square root and a product."""
    share = roundings(x.lo.shape[axis], call.accumulator.u) + call.work.u
    total = _squares(call, x).map(lambda end: end.sum(axis, keepdims=True)).widen_by(share)
    divisor = corners(np.maximum, total, _constant(call, epsilon))
    result = corners(np.multiply, x, _rsqrt(call, divisor, epsilon))
    return _or_vanished(result.unbounded(np.isfinite(total.hi) & (total.hi > call.accumulator.largest)), divisor)


def _mean_from(x: Array, axis: int) -> Array:
    axes = tuple(range(normalize_axis_index(axis, x.ndim), x.ndim))
    return np.asarray(x.sum(axes, keepdims=True) / np.prod(x.shape[axis:]))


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
    share = 2.5 * call.work.u + 2 * F32.u * TRANSCENDENTAL_ULPS[F32] + FAST_MATH * ("fast_math" in call.allowances)
    least = np.where(x.lo < 0, 0, np.maximum(x.lo, epsilon / 2))  # short of vanishing, which is a case apart
    return Interval(1 / np.sqrt(np.maximum(x.hi, 0)), 1 / np.sqrt(least)).widen_by(share)


def _or_vanished(result: Interval, divisor: Interval) -> list[Interval]:
    """An epsilon that is subnormal in the operator's type may be flushed, and then the divisor may be zero."""
    vanished = divisor.lo <= 0
    if not vanished.any():
        return [result]
    return [result.or_nan(vanished), *(result.instead(vanished, end) for end in (-np.inf, np.inf))]


def _normalized(
    call: Call, x: Interval, mean: Interval, variance: Interval, scale: Interval, offset: Interval, epsilon: float
) -> list[Interval]:
    """(x - mean) * gain + offset, as it stands or as x * gain + (offset - mean * gain)."""
    work, divisor = call.work, corners(np.add, variance, _constant(call, epsilon))
    gain = corners(np.multiply, _rsqrt(call, divisor, epsilon), scale)
    result = corners(np.add, corners(np.multiply, corners(np.subtract, x, mean), gain), offset)
    inputs = x.magnitude + mean.magnitude
    flushed = work.tiny * (3 + gain.magnitude + inputs * (np.minimum(np.abs(gain.lo), np.abs(gain.hi)) < work.tiny))
    error = roundings(4, work.u) * (inputs * gain.magnitude + offset.magnitude) + flushed
    return _or_vanished(result.widen(error), divisor)
