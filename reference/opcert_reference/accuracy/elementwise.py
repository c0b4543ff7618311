"""Rules for operators that sum nothing."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from typing import Any

import numpy as np

from opcert_reference.accuracy.rule import FAST_MATH, QUANTIZED_SLACK, Call, Rule, roundings
from opcert_reference.formats import BF16, F16, F32, Array, Float, Integer, Quantized, clip
from opcert_reference.interval import Interval, corners, hull, turning

TRANSCENDENTAL_ULPS = {F32: 8, F16: 6, BF16: 3}
CANCELLATION_EPSILONS = {F32: 4, F16: 2, BF16: 2}
GATE_REACH = {F32: 8, F16: 4, BF16: 3}
"""Half of the x at which exp(-x) is lost beside 1. Further out, a gate must close faster than x grows."""
POW_ULPS = 16
"""OpenCL's limit in F32."""


@dataclass(frozen=True)
class Moved(Rule):
    """Data movement."""

    subnormals = "kept"

    def bound(self, call: Call, *operands: Interval | None) -> list[Interval]:
        lo = np.asarray(call.f(*(each and each.lo for each in operands)))
        if all(each.is_point for each in operands if each):
            return [Interval.point(lo)]
        return [Interval(lo, np.asarray(call.f(*(each and each.hi for each in operands))))]

    def describe(self) -> str:
        return "Exact, subnormals included."


@dataclass(frozen=True)
class _Formula(Rule):
    """A rule that bounds the definition around its values at the operands."""

    nonfinite: Callable[..., Array] | None = None
    """Like the definition: another usual formula, whose answer is accepted where an operand is NaN or infinite."""

    @abstractmethod
    def _union(self, call: Call, operands: Sequence[Interval]) -> list[Interval]: ...

    def bound(self, call: Call, *operands: Interval) -> list[Interval]:
        union = self._union(call, operands)
        if self.nonfinite is None:
            return union
        values = [
            each.extreme if each.maybe_nan is None else np.where(each.maybe_nan, np.nan, each.extreme)
            for each in operands
        ]
        special = reduce(np.logical_or, (~np.isfinite(each) for each in values))
        return [*union, union[0].instead(special, self.nonfinite(*values, **call.attrs))] if special.any() else union


@dataclass(frozen=True)
class Exact(_Formula):
    """Operators whose result is an operand, a constant or a whole number."""

    def _union(self, call: Call, operands: Sequence[Interval]) -> list[Interval]:
        return [corners(call.f, *operands)]

    def describe(self) -> str:
        return "Exact, until the result is stored."


@dataclass(frozen=True)
class Comparison(_Formula):
    """Accepts every answer that the operands' intervals allow."""

    operands = 2

    def _union(self, call: Call, operands: Sequence[Interval]) -> list[Interval]:
        union = [_range(call.f, operands)]
        if isinstance(call.inputs[0], Quantized):
            union.append(_range(call.f, [each.map(F32.encode) for each in operands]))
        return union

    def describe(self) -> str:
        return "Exact. Quantized operands may be rounded to F32 first."


@dataclass(frozen=True)
class CorrectlyRounded(_Formula):
    """IEEE arithmetic."""

    f32_ulps: float = 0.5
    """The error of the operation in F32, its own rounding included."""
    roundings: int = 0
    """Further roundings to the output's type, such as that of a scale."""
    cancels: bool = False
    """The operands are subtracted and then multiplied, so an error in dequantizing them shrinks with the result."""
    rounds_attributes: bool = False
    """The attributes are factors, which may be held in the output's type, or give a product that F32 rounds first."""

    def _union(self, call: Call, operands: Sequence[Interval]) -> list[Interval]:
        if call.quantized and self.cancels:
            return [_range(call.f, [each.widen_by(QUANTIZED_SLACK) for each in operands])]
        result = _range(call.f, operands)
        if isinstance(call.out, Integer):
            return [result]
        if call.quantized:
            return [result.widen(QUANTIZED_SLACK * self.magnitude(call, *(each.magnitude for each in operands)))]
        if self.rounds_attributes and call.work != F32:
            held = {name: call.work.encode(np.asarray(value)) for name, value in call.attrs.items()}
            result = hull([result, result.map(F32.encode), _range(partial(call.f, **held), operands)])
        union = [result, *at_signed_zeros(call, result, operands)]
        if self.f32_ulps > 0.5:
            ulps = self.f32_ulps - 0.5 * (call.out == F32)  # storing an F32 result adds the last half
            union = [each.widen(ulps * F32.ulp(each.magnitude)) for each in union]
        if self.roundings:
            union = [each.widen_by(roundings(self.roundings, call.work.u)) for each in union]
        return union

    def magnitude(self, call: Call, *magnitudes: Any) -> Array:
        *rest, last = magnitudes
        return np.asarray(np.fmax(np.abs(call.f(*rest, last)), np.abs(call.f(*rest, -last))))

    def steps(self, call: Call, scales: Sequence[Any]) -> list[float]:
        if len(scales) == 1 and self.f32_ulps > 0.5:  # a root or a reciprocal is looked up
            return list(scales)
        # Operands that add are rescaled one by one; operands that multiply are rescaled as a product.
        first, *rest = map(np.asarray, scales)
        sides = [
            float(self.magnitude(call, side * first, *rest) if rest else abs(call.f(side * first))) for side in (1, -1)
        ]
        return list(scales) if sides == [sum(scales)] * 2 else [each for each in sides if each > 0]

    def describe(self) -> str:
        if self.f32_ulps > 0.5:
            return f"{self.f32_ulps:g} ULP in F32; a narrower type rounds such a value."
        if self.roundings:
            count = f"{self.roundings} further rounding" + "s" * (self.roundings > 1)
            return f"Correctly rounded after {count} to the output's type."
        return "Correctly rounded." + " Attributes may be rounded to the output's type first." * self.rounds_attributes


@dataclass(frozen=True)
class Transcendental(_Formula):
    """Functions that libraries approximate."""

    cancels: bool = False
    """The usual formula subtracts numbers near 1, so an absolute error is allowed too."""
    f32_epsilons: float = CANCELLATION_EPSILONS[F32]
    """That error in F32."""
    gain: Callable[..., Array] | None = None
    """Like the definition: the factor by which that difference is then multiplied."""
    turns: tuple[float, ...] = ()
    """For a function of one operand that is not monotonic on either side of zero: where it changes direction."""
    period: float = 0
    """The distance at which the turns repeat."""

    allowances = frozenset({"fast_math"})

    def _union(self, call: Call, operands: Sequence[Interval]) -> list[Interval]:
        result = self._moved(call, operands)
        floor = self._cancelled(call, operands)
        union = [self._widen(call, each, floor) for each in (result, *at_signed_zeros(call, result, operands))]
        return _or_infinity(union, call.work.largest / 2)

    def _moved(self, call: Call, operands: Sequence[Interval]) -> Interval:
        """Moving the argument by one epsilon gives the term that grows with it: |x| epsilon for exp."""
        # A period is taken off in F32. One epsilon of 16 bits would span it for quite ordinary arguments.
        held = F32 if self.period and "fast_math" not in call.allowances else call.work
        moved = [each.widen_by(2 * held.u) for each in operands]
        return turning(call.f, moved[0], self.turns, self.period) if self.turns else corners(call.f, *moved)

    def _cancelled(self, call: Call, operands: Sequence[Interval]) -> Array | float:
        """The size of the numbers that the usual formula subtracts."""
        return corners(partial(self.gain, **call.attrs), *operands).magnitude if self.gain else float(self.cancels)

    @property
    def _ulps(self) -> Mapping[Float, float]:
        return TRANSCENDENTAL_ULPS

    @property
    def _epsilons(self) -> Mapping[Float, float]:
        return {**CANCELLATION_EPSILONS, F32: self.f32_epsilons}

    def _widen(self, call: Call, result: Interval, cancelled: Array | float) -> Interval:
        work = call.work
        error = (self._ulps[work] - 0.5) * work.ulp(clip(result.magnitude, 0, work.largest))
        result = result.widen(error + self._epsilons[work] * 2 * work.u * cancelled)
        if "fast_math" in call.allowances:
            result = result.widen_by(FAST_MATH).widen(np.maximum(FAST_MATH * cancelled, table_error(call)))
        return result

    def describe(self) -> str:
        ulps = _each(self._ulps)
        text = f"{ulps} ULP in F32, F16 and BF16, around the values at an argument moved by one epsilon"
        if self.period:
            text += " of F32 (of the type, with `fast_math`)"
        if not (self.cancels or self.gain):
            return text + "."
        return text + f", plus {_each(self._epsilons)} epsilon absolute" + (", times the gain." if self.gain else ".")


@dataclass(frozen=True)
class Gated(Transcendental):
    """x times a gate that rises from 0 to 1, and whose usual formula cancels."""

    operands = 1

    def _union(self, call: Call, operands: Sequence[Interval]) -> list[Interval]:
        return gated_corners(call, operands[0], super()._union(call, operands))

    def _cancelled(self, call: Call, operands: Sequence[Interval]) -> Array | float:
        return np.asarray(np.minimum(operands[0].magnitude, GATE_REACH[call.work]))

    def describe(self) -> str:
        return (
            f"{super().describe()[:-1]}, plus {_each(self._epsilons)} epsilon times |x|, with |x| counted up "
            f"to {_each(GATE_REACH)}. Above an eighth of the largest value the result may be infinite."
        )


@dataclass(frozen=True)
class Power(Transcendental):
    """a to the power of b, which libraries compute as exp(b ln a)."""

    operands = 2

    def _union(self, call: Call, operands: Sequence[Interval]) -> list[Interval]:
        if isinstance(call.out, Integer):
            a, b = operands
            return [unless_uncertain(corners(call.f, a, b), call.out, (a.lo < 0) & (b.lo < b.hi))]
        return super()._union(call, operands)

    def _moved(self, call: Call, operands: Sequence[Interval]) -> Interval:
        """Moving b itself would change the sign of a negative base's power, or make it NaN."""
        a, b = operands
        if isinstance(call.inputs[0], Quantized):
            a = a.widen_by(F32.u)
        result, share = corners(call.f, a, b), 4 * call.work.u
        moved = [result.map(partial(_signed_power, exponent=1 + each)) for each in (-share, share)]
        return hull(moved).unbounded((a.lo < 0) & (b.lo < b.hi))

    @property
    def _ulps(self) -> Mapping[Float, float]:
        return {**TRANSCENDENTAL_ULPS, F32: POW_ULPS}

    def describe(self) -> str:
        ulps = _each(self._ulps)
        return f"{ulps} ULP in F32, F16 and BF16, after b ln |a| is moved by two epsilon. Integers are exact."


def table_error(call: Call) -> float:
    """What `fast_math` permits a 16-bit quantized result, which is interpolated in a table."""
    out = call.out
    return float(FAST_MATH * -out.min * out.scale) if isinstance(out, Quantized) and out.max > 255 else 0.0


def gated_corners(call: Call, x: Interval, union: list[Interval]) -> list[Interval]:
    """Adds what x times a gate gives at the ends of the range: 0 x infinity, or a constant factor applied first."""
    work, result = call.work, union[0]
    union = _or_infinity([result.or_nan(x.lo == -np.inf), *union[1:]], work.largest / 8)
    faint = (x.lo < 8 * work.tiny) & (x.hi > -8 * work.tiny)
    return [*union, result.instead(faint, 0.0)] if faint.any() else union


def unless_uncertain(result: Interval, out: Integer, uncertain: Array) -> Interval:
    """Any integer, where the operands' intervals say nothing about the result."""
    if not uncertain.any():
        return result
    return Interval(np.where(uncertain, out.min, result.lo), np.where(uncertain, out.max, result.hi))


def at_signed_zeros(call: Call, result: Interval, operands: Sequence[Interval]) -> list[Interval]:
    """The sign of a zero is free: -0 may be read as +0, and then a pole goes the other way."""
    if np.isfinite(result.lo).all():
        return []
    zeros = [each.magnitude == 0 for each in operands]
    if not any(each.any() for each in zeros):
        return []
    return [corners(call.f, *(each.instead(zero, 0.0) for each, zero in zip(operands, zeros, strict=True)))]


def _range(f: Callable[..., Array], operands: Sequence[Interval]) -> Interval:
    """Like `corners`, for a function that may also turn or jump where its two operands are equal."""
    result = corners(f, *operands)
    if len(operands) != 2 or all(each.is_point for each in operands):
        return result
    a, b = operands
    shared = np.maximum(a.lo, b.lo)
    return hull([result, result.instead((a.lo <= b.hi) & (b.lo <= a.hi), f(shared, shared))])


def _or_infinity(union: list[Interval], limit: float) -> list[Interval]:
    huge = union[0].magnitude > limit
    return [*union, union[0].instead(huge, np.copysign(np.inf, union[0].extreme))] if huge.any() else union


def _signed_power(x: Array, exponent: float) -> Array:
    return np.asarray(np.copysign(np.abs(x) ** exponent, x))


def _each(by_type: Mapping[Float, float]) -> str:
    return "{:g}, {:g} and {:g}".format(*by_type.values())
