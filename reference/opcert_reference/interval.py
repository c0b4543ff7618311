"""Intervals of acceptable values, element by element, and arithmetic on them."""

import itertools
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np

from opcert_reference.formats import Array, Float, clip


@dataclass(frozen=True, slots=True)
class Interval:
    """Every number from `lo` to `hi`. Where both are NaN, NaN is required."""

    lo: Array
    hi: Array
    maybe_nan: Array | None = None
    """Where NaN is accepted as well."""

    @classmethod
    def point(cls, values: Array) -> "Interval":
        values = np.asarray(values)
        return cls(values, values)

    @property
    def is_point(self) -> bool:
        return self.lo is self.hi

    @property
    def magnitude(self) -> Array:
        return np.asarray(np.abs(self.lo) if self.is_point else np.maximum(np.abs(self.lo), np.abs(self.hi)))

    @property
    def extreme(self) -> Array:
        """The end that is further from zero."""
        return self.lo if self.is_point else np.where(np.abs(self.lo) > np.abs(self.hi), self.lo, self.hi)

    @property
    def middle(self) -> Array:
        return self.lo if self.is_point else np.where(self.lo == self.hi, self.lo, self.lo / 2 + self.hi / 2)

    @property
    def radius(self) -> Array:
        return np.where(self.lo < self.hi, self.hi / 2 - self.lo / 2, 0.0)

    def map(self, rising: Callable[[Array], Array]) -> "Interval":
        """The image under an elementwise function that never falls."""
        lo = np.asarray(rising(self.lo))
        return Interval(lo, lo if self.is_point else np.asarray(rising(self.hi)), self.maybe_nan)

    def rearranged(self, move: Callable[[Array], Array]) -> "Interval":
        moved = self.map(move)
        return Interval(moved.lo, moved.hi, None if self.maybe_nan is None else move(self.maybe_nan))

    def widen(self, error: Array | float) -> "Interval":
        """Moves each finite end outwards. An error that is NaN counts as infinite."""
        lo, hi = np.asarray(self.lo - error), np.asarray(self.hi + error)
        if not np.isfinite(lo + hi).all():
            lo = np.where(np.isfinite(self.lo), np.fmax(lo, -np.inf), self.lo)
            hi = np.where(np.isfinite(self.hi), np.fmin(hi, np.inf), self.hi)
        return Interval(lo, hi, self.maybe_nan)

    def widen_by(self, share: Array | float) -> "Interval":
        """Moves each end outwards by a share of its own magnitude."""
        if self.is_point:
            return self.widen(share * np.abs(self.lo))
        lo, hi = (Interval.point(end).widen(share * np.abs(end)) for end in (self.lo, self.hi))
        return Interval(lo.lo, hi.hi, self.maybe_nan)

    def or_nan(self, where: Array) -> "Interval":
        if not where.any():
            return self
        where = np.broadcast_to(where, self.lo.shape)
        return Interval(self.lo, self.hi, where if self.maybe_nan is None else self.maybe_nan | where)

    def instead(self, where: Array, value: Array | float) -> "Interval":
        """This interval, with a single value in its place at some elements."""
        lo = np.where(where, value, self.lo)
        return Interval(lo, lo if self.is_point else np.where(where, value, self.hi), self.maybe_nan)

    def unbounded(self, where: Array) -> "Interval":
        """This interval, accepting anything at some elements."""
        if not where.any():
            return self
        lo, hi = np.where(where, -np.inf, self.lo), np.where(where, np.inf, self.hi)
        return Interval(lo, hi, self.maybe_nan).or_nan(where)

    def flushed(self, fmt: Float) -> list["Interval"]:
        """This interval and, if it holds subnormals, a second with zero in their place."""
        near_zero = (self.lo < fmt.tiny) & (self.hi > -fmt.tiny)
        if near_zero.any():
            near_zero = near_zero & ((self.lo > 0) | (self.hi < 0))
            if near_zero.any():
                return [self, self.instead(near_zero, np.copysign(0.0, self.lo))]
        return [self]

    def accepts(self, seen: Array) -> Array:
        inside = np.asarray(seen == self.lo if self.is_point else (seen >= self.lo) & (seen <= self.hi))
        if seen.dtype.kind != "f" or inside.all():
            return inside
        nan = np.isnan(self.lo) if self.maybe_nan is None else np.isnan(self.lo) | self.maybe_nan
        return np.asarray(inside | (np.isnan(seen) & nan))


def hull(intervals: Sequence[Interval]) -> Interval:
    """The narrowest interval that holds all of these."""
    if len(intervals) == 1:
        return intervals[0]
    lo = np.asarray(reduce(np.fmin, (each.lo for each in intervals)))
    result = Interval(lo, np.asarray(reduce(np.fmax, (each.hi for each in intervals))))
    for each in intervals:
        result = result.or_nan(np.isnan(each.lo))
        if each.maybe_nan is not None:
            result = result.or_nan(each.maybe_nan)
    return result


def accepted(union: Iterable[Interval], seen: Array) -> Array:
    """Where any of the intervals accepts the value."""
    return np.asarray(reduce(np.logical_or, (each.accepts(seen) for each in union)))


def corners(f: Callable[..., Array], *operands: Interval) -> Interval:
    """The range of a function that is monotonic in each operand on either side of zero."""
    choices = [_ends_and_zeros(operand) for operand in operands]
    return hull([Interval.point(f(*values)) for values in itertools.product(*choices)])


def turning(f: Callable[[Array], Array], x: Interval, turns: Iterable[float], period: float = 0) -> Interval:
    """The range of a function that changes direction only at these points, and at whole periods from them."""
    values = [f(x.lo), f(x.hi)]
    for turn in turns:
        inside = np.ceil((x.lo - turn) / period) * period + turn <= x.hi if period else (x.lo <= turn) & (turn <= x.hi)
        if period:  # float64 cannot place a turn that is far out, but there an interval holds a whole period
            inside = (inside & (x.lo < x.hi)) | (x.radius > period / 2)
        if inside.any():
            values.append(np.where(inside, f(np.asarray(turn)), values[0]))
    return hull([Interval.point(each) for each in values])


def _ends_and_zeros(operand: Interval) -> list[Array]:
    if operand.is_point:
        return [operand.lo]
    ends = [operand.lo, operand.hi]
    holds_zero = (operand.lo <= 0) & (operand.hi >= 0)
    if not holds_zero.any():
        return ends
    if operand.lo.dtype.kind != "f":
        return [*ends, clip(0, operand.lo, operand.hi)]
    return [*ends, np.where(holds_zero, 0.0, operand.lo), np.where(holds_zero, -0.0, operand.lo)]
