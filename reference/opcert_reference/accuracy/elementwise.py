"""Rules for operators that sum nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from opcert_reference.accuracy.rule import QUANTIZED_SLACK, Call, Rule
from opcert_reference.formats import BF16, F16, F32, Array, Integer, clip
from opcert_reference.interval import Interval, corners

TRANSCENDENTAL_ULPS = {F32: 8, F16: 6, BF16: 3}
CANCELLATION_EPSILONS = {F32: 4, F16: 2, BF16: 2}
FAST_MATH = 2.0**-11


@dataclass(frozen=True)
class Moved(Rule):
    """Data movement."""

    subnormals = "kept"

    def bound(self, call: Call, *operands: Interval) -> list[Interval]:
        lo = np.asarray(call.f(*(each.lo for each in operands)))
        if all(each.is_point for each in operands):
            return [Interval.point(lo)]
        return [Interval(lo, np.asarray(call.f(*(each.hi for each in operands))))]

    def describe(self) -> str:
        return "Exact, subnormals included."


@dataclass(frozen=True)
class Exact(Rule):
    """Operators whose result is an operand, a constant or a whole number."""

    def bound(self, call: Call, *operands: Interval) -> list[Interval]:
        return [corners(call.f, *operands)]

    def describe(self) -> str:
        return "Exact, until the result is stored."


@dataclass(frozen=True)
class Comparison(Exact):
    """Accepts every answer that the operands' intervals allow."""

    operands = 2

    def bound(self, call: Call, *operands: Interval) -> list[Interval]:
        a, b = operands
        answers = corners(call.f, a, b)
        if a.is_point and b.is_point:
            return [answers]
        overlap = (a.lo <= b.hi) & (b.lo <= a.hi)
        shared = np.maximum(a.lo, b.lo)
        return [answers, answers.instead(overlap, call.f(shared, shared))]


@dataclass(frozen=True)
class CorrectlyRounded(Rule):
    """IEEE arithmetic."""

    f32_ulps: float = 0.5
    """The error of the operation in F32, its own rounding included."""
    roundings: int = 0
    """Further roundings to the output's type, such as that of a scale."""

    def bound(self, call: Call, *operands: Interval) -> list[Interval]:
        result = corners(call.f, *operands)
        if isinstance(call.out, Integer):
            return [result]
        if call.quantized:
            return [result.widen(QUANTIZED_SLACK * self.magnitude(call, *(each.magnitude for each in operands)))]
        union = [result, *at_signed_zeros(call, result, operands)]
        if self.f32_ulps > 0.5:
            ulps = self.f32_ulps - 0.5 * (call.out == F32)  # storing an F32 result adds the last half
            union = [each.widen(ulps * F32.ulp(each.magnitude)) for each in union]
        if self.roundings:
            union = [each.widen_by(self.roundings * call.work.u) for each in union]
        return union

    def magnitude(self, call: Call, *magnitudes: Any) -> Array:
        *rest, last = magnitudes
        return np.asarray(np.maximum(np.abs(call.f(*rest, last)), np.abs(call.f(*rest, -last))))

    def steps(self, call: Call, scales: Sequence[Any]) -> list[float]:
        # Operands that add are rescaled one by one; operands that multiply are rescaled as a product.
        step = float(self.magnitude(call, *map(np.asarray, scales)))
        return list(scales) if step == sum(scales) else [step]

    def describe(self) -> str:
        if self.f32_ulps > 0.5:
            return f"{self.f32_ulps} ULP in F32; a narrower type rounds such a value."
        if self.roundings:
            return f"Correctly rounded after {self.roundings} further rounding to the output's type."
        return "Correctly rounded."


@dataclass(frozen=True)
class Transcendental(Rule):
    """Functions that libraries approximate."""

    cancels: bool = False
    """The usual formula subtracts numbers near 1, so an absolute error is allowed too."""

    allowances = frozenset({"fast_math"})

    def bound(self, call: Call, *operands: Interval) -> list[Interval]:
        work = call.work
        # Moving the argument by one epsilon gives the term that grows with it: |x| epsilon for exp.
        result = corners(call.f, *(each.widen_by(2 * work.u) for each in operands))
        union = [self._widen(call, each) for each in (result, *at_signed_zeros(call, result, operands))]
        huge = np.abs(union[0].hi) > work.largest / 2
        if huge.any():
            union.append(union[0].instead(huge, np.copysign(np.inf, union[0].hi)))
        return union

    def _widen(self, call: Call, result: Interval) -> Interval:
        work = call.work
        error = (TRANSCENDENTAL_ULPS[work] - 0.5) * work.ulp(clip(result.magnitude, 0, work.largest))
        if self.cancels:
            error = error + CANCELLATION_EPSILONS[work] * 2 * work.u
        result = result.widen(error)
        if "fast_math" in call.allowances:
            result = result.widen_by(FAST_MATH).widen(FAST_MATH * self.cancels)
        return result

    def describe(self) -> str:
        ulps, floor = ("{}, {} and {}".format(*each.values()) for each in (TRANSCENDENTAL_ULPS, CANCELLATION_EPSILONS))
        text = f"{ulps} ULP in F32, F16 and BF16, around the values at an argument moved by one epsilon"
        return text + (f", plus {floor} epsilon absolute." if self.cancels else ".")


def at_signed_zeros(call: Call, result: Interval, operands: Sequence[Interval]) -> list[Interval]:
    """The sign of a zero is free: -0 may be read as +0, and then a pole goes the other way."""
    if np.isfinite(result.lo).all():
        return []
    flipped = [each.instead(each.magnitude == 0, 0.0) for each in operands]
    return [corners(call.f, *flipped)]
