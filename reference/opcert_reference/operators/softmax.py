"""Softmax and its logarithm."""

import numpy as np

from opcert_reference.accuracy.rule import Call, roundings
from opcert_reference.accuracy.transcendental import TRANSCENDENTAL_ULPS
from opcert_reference.formats import F32, Array
from opcert_reference.interval import Interval, corners

RISES = 16
"""In drawn data the maximum of n entries rises about ln n times. Each rise rescales a running sum by a power."""


def softmax(x: Array, *, axis: int, beta: float) -> Array:
    powers = np.exp(beta * (x - row_maximum(x, axis)))
    return np.asarray(powers / powers.sum(axis, keepdims=True))


def softmax_bound(call: Call, x: Interval, *, axis: int, beta: float) -> list[Interval]:
    """Each power is bounded as exp is, after roundings of its exponent. Their sum may be taken in any order,
    or rescaled as the maximum rises; then come two roundings and a division."""
    work = call.work
    powers = _exponents(call, x, axis, beta).map(np.exp).widen_by(_transcendental(call))
    share = _summing(call, x.lo.shape[axis]) + 2 * work.u + 5 * F32.u
    summed = Interval(np.where(powers.lo < work.tiny, 0, powers.lo), powers.hi + work.tiny * work.u)
    total = summed.map(lambda end: end.sum(axis, keepdims=True))
    # Every algorithm has the same power of the top entry above and below the line, so that error cancels.
    spread = np.where((x.middle == row_maximum(x.middle, axis)) & (x.radius == 0), summed.hi - summed.lo, 0)
    spread = np.where(spread < 1, spread, 0)
    share = share + work.u * (spread > 0)  # though only one of the two may have been stored
    most = np.minimum(powers.hi / (total.lo + spread), 2)  # finite, however wide the exponents' interval is
    result = Interval(powers.lo / (total.hi - spread) / (1 + share), most * (1 + share))
    return [result.widen(work.tiny * work.u)]


def log_softmax(x: Array, *, axis: int, beta: float) -> Array:
    exponents = beta * (x - row_maximum(x, axis))
    return np.asarray(exponents - np.log(np.exp(exponents).sum(axis, keepdims=True)))


def log_softmax_bound(call: Call, x: Interval, *, axis: int, beta: float) -> list[Interval]:
    """The exponents and the sum of their powers are bounded as in softmax. The sum may be stored, and its
    logarithm is good to as many ULP as exp is."""
    work, exponents = call.work, _exponents(call, x, axis, beta)
    logarithm = exponents.map(lambda end: np.logaddexp.reduce(end, axis, keepdims=True))
    # The sum is at least 1, so a share of it, or a power that is flushed, moves its logarithm by no more than itself.
    flushed = np.where(exponents.lo < np.log(2 * work.tiny), np.minimum(np.exp(exponents.hi), work.tiny), 0)
    error = _summing(call, x.lo.shape[axis]) + _transcendental(call) + 2 * work.u + flushed.sum(axis, keepdims=True)
    return [corners(np.subtract, exponents, logarithm.widen(error).widen_by(_transcendental(call)))]


def row_maximum(x: Array, axis: int = -1) -> Array:
    return np.asarray(x.max(axis, keepdims=True, initial=-np.inf))


def _exponents(call: Call, x: Interval, axis: int, beta: float) -> Interval:
    middle, u = x.middle, call.work.u
    top = row_maximum(middle, axis)
    exponents = Interval.point(beta * (middle - top))
    # Scaling before subtracting rounds at the inputs' size: by log2(e) in F32, by beta in the operator's type.
    early = (2 * F32.u + u * (beta != 1)) * beta * (np.abs(middle) + np.abs(top))
    return exponents.widen(4 * u * exponents.magnitude + early + beta * x.radius)


def _transcendental(call: Call) -> float:
    return 2 * call.work.u * TRANSCENDENTAL_ULPS[call.work] + call.fast_math


def _summing(call: Call, count: int) -> Array:
    """The relative error of a sum of powers that may be rescaled at each step."""
    rescaling = 2 * F32.u * (TRANSCENDENTAL_ULPS[F32] + 1)
    return roundings(count, call.accumulator.u + rescaling) + call.fast_math * min(count, RISES)
