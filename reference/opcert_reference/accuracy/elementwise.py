"""Rules for operators that move, choose or compare elements, or do IEEE arithmetic on them."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from typing import Any

import numpy as np

from opcert_reference.accuracy.rule import QUANTIZED_SLACK, Call, Rule, roundings
from opcert_reference.formats import F32, Array, Integer, Quantized
from opcert_reference.interval import Interval, corners, hull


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
class Formula(Rule):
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
class Exact(Formula):
    """Operators whose result is an operand, a constant or a whole number."""

    def _union(self, call: Call, operands: Sequence[Interval]) -> list[Interval]:
        return [corners(call.f, *operands)]

    def describe(self) -> str:
        return "Exact, until the result is stored."


@dataclass(frozen=True)
class Comparison(Formula):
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
class CorrectlyRounded(Formula):
    """IEEE arithmetic."""

    f32_ulps: float = 0.5
    """The error of the operation in F32, its own rounding included."""
    roundings: int = 0
    """Further roundings to the output's type, such as that of a scale."""
    cancels: bool = False
    """The operands are subtracted and then multiplied, so an error in dequantizing them shrinks with the result."""
    rounds_attributes: bool = False
    """The attributes are factors, which may be held in the output's type, or give a product that F32 rounds first."""
    branches: bool = False
    """The first operand is the result unless it is below zero, which a subnormal that is read as zero is not."""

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
        if self.branches and (passed_on := call.work.subnormal(operands[0].lo)).any():
            union.append(result.instead(passed_on, operands[0].lo))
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
        rounded = " Attributes may be rounded to the output's type first." * self.rounds_attributes
        return f"Correctly rounded.{rounded}" + " A negative subnormal may be passed on unchanged." * self.branches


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
