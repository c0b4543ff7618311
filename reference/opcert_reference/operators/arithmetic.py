"""Elementwise arithmetic, with NumPy broadcasting."""

from bisect import bisect_right
from dataclasses import replace
from functools import cache

import numpy as np

from opcert_reference.accuracy.elementwise import CorrectlyRounded
from opcert_reference.accuracy.rule import Call
from opcert_reference.formats import Array, Format, Integer, Quantized
from opcert_reference.interval import Interval, corners, hull

_DIVISION = CorrectlyRounded(f32_ulps=2.5)


def add(a: Array, b: Array) -> Array:
    return np.asarray(a + b)


def sub(a: Array, b: Array) -> Array:
    return np.asarray(a - b)


def mul(a: Array, b: Array) -> Array:
    return np.asarray(a * b)


def div(a: Array, b: Array, *, out: Format) -> Array:
    return np.asarray((a - np.fmod(a, b)) // b if isinstance(out, Integer) else a / b)


def div_domain(a: Array, b: Array, *, out: Format) -> tuple[Array, Array]:
    """The least integer over -1 is undefined."""
    if not isinstance(out, Integer):
        return a, b
    meets = b == -1 if a.shape == b.shape else (b == -1).any()
    return np.where((a == out.min) & meets, a + 1, a), b


def floor_div(a: Array, b: Array, *, out: Format) -> Array:
    return np.asarray(a // b if isinstance(out, Integer) else np.floor(a / b))


def floor_div_bound(call: Call, a: Interval, b: Interval) -> list[Interval]:
    """The floor of any quotient that div may give, rounded to the output's type or not.
    Integers are exact, and so is the quotient by a power of two.
    """
    if isinstance(call.out, Integer):
        return [corners(call.f, a, b)]
    union = []
    signs = corners(lambda a, b: np.sign(a / b) * (a != 0), a, b)
    exact, scales = corners(np.divide, a, b), (b.lo == b.hi) & (np.abs(np.frexp(b.lo)[0]) == 0.5)
    for near in _DIVISION.bound(replace(call, f=np.divide), a, b):
        quotient = replace(near, lo=np.where(scales, exact.lo, near.lo), hi=np.where(scales, exact.hi, near.hi))
        whole = hull([*quotient.flushed(call.work), quotient.map(call.work.encode)]).map(np.floor)
        lo = np.where(signs.lo >= 0, np.maximum(whole.lo, 0), whole.lo)  # no error takes a quotient below zero
        union += [Interval.point(lo), Interval(np.minimum(lo + 1, whole.hi), whole.hi, whole.maybe_nan)]
    # Python's formula goes by the remainder, which an infinite operand spoils.
    a_far, b_far = a.extreme, b.extreme
    return [*union, union[0].instead(np.isinf(a_far) | np.isinf(b_far), a_far // b_far)]


def pow(a: Array, b: Array, *, out: Format) -> Array:
    """`**` would take a lone exponent of 0.5 for a square root, which differs at -infinity."""
    return np.asarray(a ** np.abs(b) if isinstance(out, Integer) else np.float_power(a, b))


def pow_or_nan(a: Array, b: Array) -> Array:
    """As a square root has it, -infinity is a negative number like any other."""
    return np.where((a < 0) & (b % 1 > 0), np.nan, a**b)


def pow_domain(a: Array, b: Array, *, out: Format) -> tuple[Array, Array]:
    """An integer's power must be whole and in range. Codes keep to powers that are real, and of like size."""
    if isinstance(out, Integer):
        return _with_powers_up_to(out.max, a, b)
    if not isinstance(out, Quantized):
        return a, b
    positive = np.abs(a) % 2.5 + 0.5
    if np.array_equal(a, b):  # they may be one tensor
        return positive, positive
    if (b == 2).all() or (b == 3).all():
        return a, b
    whole = (b % 1 == 0) & (np.abs(b) <= 3)
    negative = (a < 0) & (_largest_met(a, ~whole) == 0)
    return np.where(negative, -positive, positive), np.where(whole, b, np.fmod(b, 2.5))


def _with_powers_up_to(most: int, a: Array, b: Array) -> tuple[Array, Array]:
    """Exponents reach as far as a base of 2 allows, and each base as far as its own exponents do."""
    roots = _roots(most)
    count = len(roots)
    if np.array_equal(a, b):  # they may be one tensor
        both = b % np.count_nonzero(np.arange(count) <= roots)
        return both, both
    # Low exponents are made the commoner, since they leave a choice of bases.
    b = np.where((b >= 0) & (b < count), b, b % count >> b // count % 4)
    reach = roots[_largest_met(a, b)]
    return np.where((a >= -reach) & (a <= reach), a, np.fmod(a, reach - 1) + 2 * np.sign(a)), b


@cache
def _roots(most: int) -> Array:
    """For each exponent from 0, the largest base whose power is at most this, as long as that is 2 or more."""

    def root(exponent: int) -> int:
        return bisect_right(range(most), most, key=lambda base: base**exponent) - 1

    return np.array([most, most, *map(root, range(2, most.bit_length()))])


def _largest_met(a: Array, b: Array) -> Array:
    """For each element of a, the largest of those of b that broadcasting pairs it with, or 0."""
    met = np.broadcast_arrays(a, b)[1]
    sizes = (1,) * (met.ndim - a.ndim) + a.shape
    expanded = tuple(axis for axis, size in enumerate(sizes) if size == 1)
    return np.asarray(met.max(expanded, initial=0)).reshape(a.shape)


def squared_difference(a: Array, b: Array) -> Array:
    return np.asarray((a - b) * (a - b))


def prelu(a: Array, b: Array) -> Array:
    return np.where(a < 0, a * b, a)


def prelu_sloping_at_zero(a: Array, b: Array) -> Array:
    return np.where(a > 0, a, a * b)


def maximum(a: Array, b: Array) -> Array:
    return np.asarray(np.maximum(a, b))


def minimum(a: Array, b: Array) -> Array:
    return np.asarray(np.minimum(a, b))
