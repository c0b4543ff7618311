"""Comparisons, and operators on truth values and on bits."""

import numpy as np

from opcert_reference.accuracy.elementwise import unless_uncertain
from opcert_reference.accuracy.rule import Call
from opcert_reference.formats import Array, Integer
from opcert_reference.interval import Interval


def equal(a: Array, b: Array) -> Array:
    return np.asarray(a == b, np.int64)


def not_equal(a: Array, b: Array) -> Array:
    return np.asarray(a != b, np.int64)


def greater(a: Array, b: Array) -> Array:
    return np.asarray(a > b, np.int64)


def greater_equal(a: Array, b: Array) -> Array:
    return np.asarray(a >= b, np.int64)


def less(a: Array, b: Array) -> Array:
    return np.asarray(a < b, np.int64)


def less_equal(a: Array, b: Array) -> Array:
    return np.asarray(a <= b, np.int64)


def logical_and(a: Array, b: Array) -> Array:
    return np.asarray(np.logical_and(a, b), np.int64)


def logical_or(a: Array, b: Array) -> Array:
    return np.asarray(np.logical_or(a, b), np.int64)


def logical_not(x: Array) -> Array:
    return np.asarray(np.logical_not(x), np.int64)


def bitwise_and(a: Array, b: Array) -> Array:
    return np.asarray(a & b)


def bitwise_or(a: Array, b: Array) -> Array:
    return np.asarray(a | b)


def bitwise_xor(a: Array, b: Array) -> Array:
    return np.asarray(a ^ b)


def bitwise_not(x: Array) -> Array:
    return np.asarray(~x)


def bitwise_bound(call: Call, a: Interval, b: Interval) -> list[Interval]:
    """Exact.

    The ends of an interval say nothing about the bits of the numbers between them.
    """
    assert isinstance(call.out, Integer)
    return [unless_uncertain(Interval.point(call.f(a.lo, b.lo)), call.out, (a.lo < a.hi) | (b.lo < b.hi))]


def select(condition: Array, a: Array, b: Array) -> Array:
    return np.where(condition, a, b)
