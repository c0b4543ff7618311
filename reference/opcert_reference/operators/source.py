"""Operators that make a tensor from their attributes, or from another tensor's shape."""

import math
from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from opcert_reference.accuracy.rule import Call, roundings
from opcert_reference.formats import BOOL, Array, Float, Format, Integer
from opcert_reference.interval import Interval

_LONGEST = 1 << 24
"""From here on, the bound on a running sum in F32 would refuse nothing."""


def fill(*, shape: Sequence[int], value: float, out: Format) -> Array:
    return np.full(shape, int(value != 0) if out == BOOL else value)


def shape(x: Array) -> Array:
    return np.array(x.shape, np.int64)


def rank(x: Array) -> Array:
    return np.array(x.ndim, np.int64)


def progression(*, start: float, limit: float, step: float, out: Format) -> Array:
    if not step or not all(map(math.isfinite, (start, limit, step))):
        raise ValueError("the attributes must be finite, and the step cannot be zero")
    count = math.ceil((Fraction(limit) - Fraction(start)) / Fraction(step))
    if count >= _LONGEST:
        raise ValueError(f"the reference takes ranges of fewer than {_LONGEST:,} elements")
    indices = np.arange(max(count, 0))
    if not isinstance(out, Integer):
        return float(start) + float(step) * indices
    if any(each % 1 or not out.min <= each <= out.max for each in (start, limit, step)):
        raise ValueError("the attributes must be values of the output's type")
    return int(start) + int(step) * indices


def progression_bound(call: Call, *, start: float, limit: float, step: float) -> list[Interval]:
    """Either start + i * step, with each operand and step rounded to the output's type, or a running sum in F32, which
    adds u times the magnitude of every element so far. Exact for integers, and as long as no such rounding can occur.

    The step, the index and their product each round once, and so does the start. A vector kernel also rounds the first
    value of each block, and then adds multiples of the step to it.
    """
    values = call.f()
    if isinstance(call.out, Integer):
        return [Interval.point(values)]
    indices = np.arange(len(values))
    travelled = abs(float(step)) * indices
    quantum = min(_lowest_bit(each) for each in (start, step) if each)

    def may_round(fmt: Float) -> Array:
        return np.asarray((indices > 0) & ((abs(start) + travelled) * fmt.u > quantum))

    work, accumulator = call.work, call.accumulator
    formula = may_round(work) * (roundings(2, work.u) * abs(start) + roundings(4, work.u) * travelled)
    totals = np.cumsum(may_round(accumulator) * (np.abs(values) + formula))
    return [Interval.point(values).widen(formula + accumulator.u * totals * (1 + roundings(indices, accumulator.u)))]


def _lowest_bit(value: float) -> float:
    """The largest power of two of which the value is a multiple."""
    numerator, denominator = value.as_integer_ratio()
    return (numerator & -numerator) / denominator
