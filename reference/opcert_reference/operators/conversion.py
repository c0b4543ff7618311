"""Conversions between types."""

from collections.abc import Sequence

import numpy as np

from opcert_reference.accuracy.rule import QUANTIZED_SLACK, Call
from opcert_reference.accuracy.storing import FIXED_POINT_SLACK
from opcert_reference.formats import BOOL, F32, Array, Format, Integer, clip
from opcert_reference.interval import Interval, corners, hull


def identity(x: Array) -> Array:
    """The formats of the input and the output do all of the work."""
    return x


def cast(x: Array, *, saturate: bool, out: Format) -> Array:
    if out == BOOL:
        return np.asarray(x != 0, np.int64)
    if isinstance(out, Integer):
        return np.where(x >= out.max, out.max, out.saturate(x).astype(np.int64))  # no float is the greatest S64
    if x.dtype.kind == "f":
        return x
    # Bits that float64 would round away still decide a tie, so they leave a mark in the last one that it keeps.
    return np.where((x >> 53 != x >> 63) & (x & 0x7FF != 0), x & ~0x7FF | 0x800, x).astype(np.float64)


def cast_domain(x: Array, *, saturate: bool, out: Format) -> tuple[Array]:
    """NaN has no integer, and only `saturate` gives one to a value out of range."""
    if out == BOOL or not isinstance(out, Integer):
        return (x,)
    if saturate:
        return without_nan(x)
    if x.dtype.kind != "f":
        return (np.where((x >= out.min) & (x <= out.max), x, np.maximum(x, ~x) & out.max),)
    folded = np.fmod(np.nan_to_num(x if out.min else np.abs(x), nan=1, posinf=2, neginf=3), out.max + 1.0)
    return (np.where((np.trunc(x) >= out.min) & (x < out.max + 1.0), x, folded),)


def cast_bound(call: Call, x: Interval, *, saturate: bool) -> list[Interval]:
    """Correctly rounded, directly or through F32. To an integer, exact."""
    result = corners(call.f, x)
    return [result if isinstance(call.out, Integer) else hull([result, result.map(F32.encode)])]


def without_nan(x: Array, **_: object) -> tuple[Array]:
    """NaN has no code."""
    return (np.where(np.isnan(x), 1, x),)


def fake_quantize(x: Array, *, scale: float, zero_point: int, codes: Sequence[int]) -> Array:
    least, most = codes
    if scale <= 0 or not least <= zero_point <= most:
        raise ValueError("the scale must be positive, and the zero point one of the codes")
    return np.asarray(clip(np.rint(x / scale), least - zero_point, most - zero_point) * scale)


def fake_quantize_bound(
    call: Call, x: Interval, *, scale: float, zero_point: int, codes: Sequence[int]
) -> list[Interval]:
    """Either code that quantize may give after two roundings of x / scale, times the rounded scale. A value may be
    counted up from the least one, in steps worked out from both ends, which adds five F32 roundings of their distance.
    """
    steps = x.map(lambda end: end / scale).widen_by(2 * call.work.u + QUANTIZED_SLACK).widen(0.5 + FIXED_POINT_SLACK)
    limits = (codes[0] - zero_point, codes[1] - zero_point)
    lo, hi = clip(np.ceil(steps.lo), *limits), clip(np.floor(steps.hi), *limits)
    choices = [Interval.point(lo), Interval(np.minimum(lo + 1, hi), hi)]
    counted_up = 5 * F32.u * (codes[1] - codes[0]) * scale
    return [each.map(lambda code: code * scale).widen_by(call.work.u).widen(counted_up) for each in choices]
