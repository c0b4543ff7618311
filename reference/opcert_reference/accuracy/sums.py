"""Rules for sums, dot products and means, taken in any order."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import Any

import numpy as np

from opcert_reference.accuracy.rule import QUANTIZED_SLACK, Call, Rule, roundings
from opcert_reference.formats import F32, Array, Float, Integer
from opcert_reference.interval import Interval

TF32_CUT = 2.0**-10
WINOGRAD_GROWTH = 256
"""Roundings of the largest input times a filter's magnitudes; tiles up to F(4x4, 3x3) stay below it."""
_FINEST_QUANTUM = 2.0**-16


@dataclass(frozen=True, slots=True)
class _Total:
    """A sum of products of factors, and what decides its error."""

    value: Interval
    magnitude: Array
    terms: Array
    """How many terms are not zero."""
    quantum: float
    """A power of two of which every term is a multiple, or 0."""

    def exact_in(self, fmt: Float, extra: Array | float = 0.0) -> Array:
        """Where the positive terms and the negative ones each fit the significand, so that no order rounds."""
        return np.asarray((self.magnitude + self.value.magnitude) / 2 + extra <= self.quantum / fmt.u)


def _total(f: Callable[..., Array], factors: Sequence[Interval], counted: bool) -> _Total:
    middles = [each.middle for each in factors]
    value = Interval.point(f(*middles))
    magnitudes = [each.magnitude for each in factors]
    magnitude = f(*magnitudes)
    if (np.abs(value.lo) > magnitude * (1 + 2.0**-30)).any():
        raise ValueError("under this rule every term must be added, but the reference subtracts; write an `own` bound")
    points = all(each.is_point or not each.radius.any() for each in factors)
    if not points:
        unbounded = [np.isinf(each.radius) for each in factors]
        value = value.widen(magnitude - f(*map(np.abs, middles)))
        for index, where in enumerate(unbounded):
            if where.any():
                reach = [where if other == index else np.ones_like(where) for other in range(len(factors))]
                value = value.unbounded(f(*(each.astype(np.float64) for each in reach)) > 0)
    if not counted:
        return _Total(value, magnitude, magnitude, 0.0)
    terms = f(*((each != 0).astype(np.float64) for each in magnitudes))
    return _Total(value, magnitude, terms, math.prod(map(_quantum, middles)) if points else 0.0)


def _quantum(values: Array) -> float:
    """The largest power of two that divides all values, if they have at most 8 significant bits; else 0."""
    scaled = np.abs(values / _FINEST_QUANTUM)
    whole = scaled.astype(np.int64)
    if not (whole == scaled).all():
        return 0.0
    bits = int(np.bitwise_or.reduce(whole, axis=None))
    lowest = bits & -bits
    return 1.0 if not bits else lowest * _FINEST_QUANTUM if bits < lowest << 8 else 0.0


def _whole(f: Callable[..., Array], operands: Sequence[Interval | None]) -> Interval:
    """A sum of products of integers is exact, so only the width of its operands' intervals can move it."""
    result = np.asarray(f(*(each and each.lo for each in operands)))
    if all(each is None or each.is_point for each in operands):
        return Interval.point(result)
    farthest = f(*(each and np.abs(each.lo) + (each.hi - each.lo) for each in operands))
    reach = farthest - f(*(each and np.abs(each.lo) for each in operands))
    return Interval(np.asarray(result - reach), np.asarray(result + reach))


def prescaled(call: Call, x: Interval, factor: float, count: int) -> Interval:
    """What an operand is worth to a kernel that folds a factor into it, with so many roundings, and may flush it."""
    least = call.work.tiny / min(abs(factor) or 1, 1)
    lost = np.where((x.lo < least) & (x.hi > -least), np.minimum(x.magnitude, least), 0)
    return x.widen(roundings(count, call.work.u) * x.magnitude + lost)


def _through_floats(call: Call) -> bool:
    """Whether codes may be dequantized and summed in F32, which is narrower than the integers that hold them."""
    return "narrow_accumulator" in call.allowances


def _quantized_share(call: Call, terms: Array | int) -> Array | float:
    return QUANTIZED_SLACK + (roundings(terms, F32.u) if _through_floats(call) else 0.0)


def _accumulated(call: Call, total: _Total, factors: int, addends: Sequence[Interval]) -> tuple[Array, Array]:
    """The error of a float sum that these addends join in any order, and where no order rounds."""
    accumulator, terms = call.accumulator, total.terms + len(addends)
    added = sum((each.magnitude for each in addends), np.zeros(()))
    share = roundings(terms, accumulator.u)
    if "tf32" in call.allowances and factors == 2 and call.work == F32:
        share = (1 + roundings(terms, 2 * F32.u)) * (1 + TF32_CUT) ** 2 - 1
    error = share * (total.magnitude + added) + terms * accumulator.tiny
    if not total.quantum:
        return error, np.zeros((), bool)
    quantum = min([total.quantum, *(_quantum(each.lo) * (not each.radius.any()) for each in addends)])
    exact = replace(total, quantum=quantum).exact_in(accumulator, added)
    return np.where(exact, 0.0, error), exact


def overflowing(call: Call, result: Interval, magnitude: Array) -> Interval:
    """Nothing is promised where finite terms can overflow the accumulator."""
    beyond = magnitude > call.accumulator.largest / 2
    return result.unbounded(beyond & np.isfinite(magnitude)) if beyond.any() else result


@dataclass(frozen=True)
class Sum(Rule):
    """An operator that is linear in each of its first inputs, plus a bias that broadcasts against the result."""

    factors: int = 1
    winograd: bool = False
    """The operator is a convolution, which that allowance can apply to."""

    subnormals = "hull"
    allowances = frozenset({"narrow_accumulator", "tf32", "winograd"})

    def bound(self, call: Call, *operands: Any) -> list[Interval]:
        union = self._summed(call, *operands)
        if self.factors == 2 and isinstance(call.out, Float) and not np.isfinite(operands[1].magnitude).all():
            union += self._skipping_padding(call, *operands)
        return union

    def _skipping_padding(self, call: Call, x: Interval, weights: Interval, *bias: Any) -> list[Interval]:
        """A weight that is not finite gives NaN where it meets padding, unless the kernel skips that tap."""
        wild, ones = ~np.isfinite(weights.magnitude), np.ones(x.lo.shape)
        padded = np.isnan(call.f(ones, np.where(wild, np.inf, 0)))
        if not padded.any():
            return []

        def met(where: Array, weight: Array) -> Array:
            return np.asarray(call.f(where.astype(np.float64), weight.astype(np.float64)) > 0)

        value, weight = x.middle, weights.middle
        rises = met(value > 0, weight == np.inf) | met(value < 0, weight == -np.inf)
        falls = met(value < 0, weight == np.inf) | met(value > 0, weight == -np.inf)
        spoiled = met(ones, np.isnan(weight)) | met(x.magnitude == 0, wild)
        rest = np.where(rises, np.inf, 0) - np.where(falls, np.inf, 0) + np.where(spoiled, np.nan, 0)
        return [each.map(lambda end: end + rest) for each in self._summed(call, x, weights.instead(wild, 0.0), *bias)]

    def _summed(self, call: Call, *operands: Any) -> list[Interval]:
        factors, bias = operands[: self.factors], next(iter(operands[self.factors :]), None)
        if isinstance(call.out, Integer):
            return [_whole(call.f, operands)]
        total = _total(call.f, factors, counted=not call.quantized or _through_floats(call))
        result, bias_magnitude = total.value, np.zeros(())
        if bias is not None:
            result, bias_magnitude = Interval(result.lo + bias.lo, result.hi + bias.hi), bias.magnitude
        magnitude = total.magnitude + bias_magnitude
        if call.quantized:
            return [result.widen(_quantized_share(call, total.terms) * magnitude)]

        work = call.work
        error, exact = _accumulated(call, total, self.factors, [] if bias is None else [bias])
        if bias is not None:  # the sum may be stored before the bias is added
            unbiased = total.value.magnitude + error
            error = error + np.where(exact & (unbiased <= total.quantum / work.u), 0, work.u * unbiased + work.tiny)
        if self.winograd and "winograd" in call.allowances:
            return [self._across_tiles(call, factors, result, error, np.where(exact, total.quantum / 4, np.inf))]
        return [overflowing(call, result.widen(error), magnitude)]

    def joined(self, call: Call, addend: Interval, *operands: Any) -> Array | float:
        total = _total(call.f, operands[: self.factors], counted=True)
        return _accumulated(call, total, self.factors, [*filter(None, operands[self.factors :]), addend])[0]

    def _across_tiles(
        self, call: Call, factors: Sequence[Interval], result: Interval, error: Array, limit: Array
    ) -> Interval:
        x, weights = (each.magnitude for each in factors)
        finite = np.isfinite(x)
        largest = np.max(x, where=finite, initial=0.0)
        filters = np.max(call.f(np.ones_like(x), weights), axis=(0, 1, 2), initial=0.0)
        spread = WINOGRAD_GROWTH * call.accumulator.u * largest * filters
        result = result.widen(error + np.minimum(spread, limit))
        return result.or_nan(~finite.all(axis=(1, 2, 3), keepdims=True) | ~np.isfinite(filters))

    @property
    def degree(self) -> int:
        return self.factors

    def steps(self, call: Call, scales: Sequence[Any]) -> list[float]:
        return [math.prod(scales[: self.factors])]

    def taps(self, call: Call, ones: Iterable[Any]) -> int:
        return int(np.max(call.f(*islice(ones, self.factors)), initial=1))

    def describe(self) -> str:
        text = "A sum in any order, in an accumulator at least as wide as F32."
        return text + (" It may be rounded to the output's type before any bias." if self.factors > 1 else "")


@dataclass(frozen=True)
class Mean(Rule):
    """A sum, divided by a count."""

    total: Callable[..., Array]
    """The operator without the division. It takes the same attributes."""

    operands = 1
    subnormals = "hull"
    allowances = frozenset({"narrow_accumulator"})

    def bound(self, call: Call, *operands: Interval) -> list[Interval]:
        (x,) = operands
        if isinstance(call.out, Integer):
            return [x.map(call.f)]
        if call.quantized:
            mean = _total(call.f, operands, counted=False)
            terms = self._counts(call, x) if _through_floats(call) else 0
            return [mean.value.widen(_quantized_share(call, terms) * mean.magnitude)]
        total, count = _total(partial(self.total, **call.attrs), operands, counted=True), self._counts(call, x)
        halving = np.frexp(count)[0] == 0.5
        # A kernel may scale each term before it sums, which rounds unless the count is a power of two.
        error = roundings(total.terms + 2, call.accumulator.u) * total.magnitude
        error = error + total.terms * call.accumulator.tiny * count
        exact = total.exact_in(call.accumulator)
        error = np.where(exact, np.where(halving, 0.0, np.minimum(error, total.quantum / 4)), error)
        stored_exactly = exact & halving & (total.value.magnitude <= total.quantum / call.work.u)
        # The total and the reciprocal may each be stored, and an F32 division is good to 2.5 ULP.
        share = np.where(stored_exactly, 0.0, 2 * call.work.u + 4 * F32.u)
        result = total.value.widen(error).map(lambda end: end / count).widen_by(share)
        return [overflowing(call, result, total.magnitude)]

    def _counts(self, call: Call, x: Interval) -> Array:
        ones = np.ones(x.lo.shape)
        return np.asarray(np.rint(self.total(ones, **call.attrs) / call.f(ones)))

    def divisors(self, call: Call, *operands: Any) -> list[float]:
        return list(np.unique(self._counts(call, *operands)))

    def taps(self, call: Call, ones: Iterable[Any]) -> int:
        return int(np.max(self.total(*ones, **call.attrs), initial=1))

    def describe(self) -> str:
        return "A sum in any order, in an accumulator at least as wide as F32, then two roundings and a division."
