"""Rules for functions that libraries approximate."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from opcert_reference.accuracy.elementwise import Formula, at_signed_zeros, unless_uncertain
from opcert_reference.accuracy.rule import FAST_MATH, Call
from opcert_reference.formats import BF16, F16, F32, Array, Float, Integer, Quantized, clip
from opcert_reference.interval import Interval, corners, hull, turning

TRANSCENDENTAL_ULPS = {F32: 8, F16: 6, BF16: 3}
CANCELLATION_EPSILONS = {F32: 4, F16: 2, BF16: 2}
GATE_REACH = {F32: 8, F16: 4, BF16: 3}
"""Half of the x at which exp(-x) is lost beside 1. Further out, a gate must close faster than x grows."""
POW_ULPS = 16
"""OpenCL's limit in F32."""


@dataclass(frozen=True)
class Transcendental(Formula):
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


def _or_infinity(union: list[Interval], limit: float) -> list[Interval]:
    huge = union[0].magnitude > limit
    return [*union, union[0].instead(huge, np.copysign(np.inf, union[0].extreme))] if huge.any() else union


def _signed_power(x: Array, exponent: float) -> Array:
    return np.asarray(np.copysign(np.abs(x) ** exponent, x))


def _each(by_type: Mapping[Float, float]) -> str:
    return "{:g}, {:g} and {:g}".format(*by_type.values())
