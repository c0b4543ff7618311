"""Softmax."""

import numpy as np

from opcert_reference.accuracy.elementwise import FAST_MATH, TRANSCENDENTAL_ULPS
from opcert_reference.accuracy.rule import Call, roundings
from opcert_reference.formats import F32, Array
from opcert_reference.interval import Interval

_RISES = 16
"""In drawn data the maximum of n entries rises about ln n times. Each rise rescales a running sum by a power."""


def softmax(x: Array, *, axis: int, beta: float) -> Array:
    powers = np.exp(beta * (x - x.max(axis, keepdims=True, initial=-np.inf)))
    return np.asarray(powers / powers.sum(axis, keepdims=True))


def softmax_bound(call: Call, x: Interval, *, axis: int, beta: float) -> list[Interval]:
    """Each power is bounded as exp is, after roundings of its exponent. Their sum may be taken in any order,
    or rescaled as the maximum rises; then come two roundings and a division."""
    work, middle, count = call.work, x.middle, x.lo.shape[axis]
    top = middle.max(axis, keepdims=True, initial=-np.inf)
    exponent = Interval.point(beta * (middle - top))
    # Scaling before subtracting rounds at the inputs' size: by log2(e) in F32, by beta in the operator's type.
    early = (2 * F32.u + work.u * (beta != 1)) * beta * (np.abs(middle) + np.abs(top))
    exponent = exponent.widen(4 * work.u * exponent.magnitude + early + beta * x.radius)
    fast = FAST_MATH * ("fast_math" in call.allowances)
    powers = exponent.map(np.exp).widen_by(2 * work.u * TRANSCENDENTAL_ULPS[work] + fast)
    rescaling = 2 * F32.u * (TRANSCENDENTAL_ULPS[F32] + 1)
    share = roundings(count, call.accumulator.u + rescaling) + 2 * work.u + 5 * F32.u + fast * min(count, _RISES)
    summed = Interval(np.where(powers.lo < work.tiny, 0, powers.lo), powers.hi + work.tiny * work.u)
    total = summed.map(lambda end: end.sum(axis, keepdims=True))
    # Every algorithm has the same power of the top entry above and below the line, so that error cancels.
    spread = np.where((middle == top) & (x.radius == 0), summed.hi - summed.lo, 0)
    spread = np.where(spread < 1, spread, 0)
    share = share + work.u * (spread > 0)  # though only one of the two may have been stored
    most = np.minimum(powers.hi / (total.lo + spread), 2)  # finite, however wide the exponents' interval is
    result = Interval(powers.lo / (total.hi - spread) / (1 + share), most * (1 + share))
    return [result.widen(work.tiny * work.u)]
