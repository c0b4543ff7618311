"""From the real values that a result may have to the stored values that stand for them."""

import math
from collections.abc import Sequence

import numpy as np

from opcert_reference.accuracy.rule import QUANTIZED_SLACK
from opcert_reference.formats import Array, Float, Integer, Quantized
from opcert_reference.interval import Interval

FIXED_POINT_SLACK = 2.0**-5
"""Output steps by which a multiplier held in fixed point may move a result."""


def as_float(real: Interval, out: Float, flush: bool) -> list[Interval]:
    """Whatever a value in the interval rounds to, and zero for a subnormal."""
    return [each.map(out.encode) for each in (real.flushed(out) if flush else [real])]


def as_integer(whole: Interval, out: Integer, saturate: bool) -> Interval:
    if saturate:
        return whole.map(out.saturate)
    wrapped = whole.map(out.encode)
    if whole.is_point:
        return wrapped
    torn = wrapped.hi - wrapped.lo != whole.hi - whole.lo
    return Interval(np.where(torn, out.min, wrapped.lo), np.where(torn, out.max, wrapped.hi))


def as_codes(real: Interval, out: Quantized, multipliers: Sequence[float], one_step: bool) -> Interval:
    """The codes within half a step and a little of the interval. NaN has no code, so any will do."""
    steps = real.map(lambda end: end / out.scale)
    reach: Array | float = 0.5 + FIXED_POINT_SLACK + max(map(_second_rounding, multipliers), default=0.0)
    if one_step:
        copied = all(each == 1 for each in multipliers) and np.abs(steps.middle - np.rint(steps.middle)) < 2.0**-20
        reach = np.where(copied, reach, 1.5)
    steps = steps.widen(reach + QUANTIZED_SLACK * np.fmin(steps.magnitude, 2.0**16))
    lo, hi = np.ceil(steps.lo) + out.zero_point, np.floor(steps.hi) + out.zero_point
    return Interval(out.saturate(np.fmax(lo, out.min)), out.saturate(np.fmin(hi, out.max)))


def _second_rounding(multiplier: float) -> float:
    """A multiplier m * 2^-s is often applied as a rounded product and then a rounded shift."""
    shift = -math.frexp(multiplier)[1]
    return 2.0 ** -(shift + 1) if shift >= 1 else 0.0
