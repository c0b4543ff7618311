"""Rotary position embedding."""

from functools import partial
from typing import Any

import numpy as np

from opcert_reference.accuracy.rule import Call
from opcert_reference.formats import Array
from opcert_reference.interval import Interval, corners, hull


def rotary_embedding(
    x: Array, cos: Array, sin: Array, positions: Array | None = None, *, interleaved: bool, sequence_axis: int
) -> Array:
    if x.ndim != 4 or sequence_axis not in (1, 2):
        raise ValueError("x needs four axes, with the sequence on the second or the third")
    tokens = (len(x), x.shape[sequence_axis])
    fits = cos.shape[:-1] == tokens if positions is None else cos.ndim == 2 and positions.shape == tokens
    if not fits or cos.shape != sin.shape or not 0 < 2 * cos.shape[-1] <= x.shape[-1]:
        raise ValueError("the tables or the positions do not fit x")
    first, second = _pairs(cos.shape[-1], interleaved)
    cos, sin = (_for_each_token(each, positions, sequence_axis) for each in (cos, sin))
    result = x.copy()
    result[first] = x[first] * cos - x[second] * sin
    result[second] = x[second] * cos + x[first] * sin
    return result


def _pairs(count: int, interleaved: bool) -> tuple[Any, Any]:
    if interleaved:
        return np.s_[..., : 2 * count : 2], np.s_[..., 1 : 2 * count : 2]
    return np.s_[..., :count], np.s_[..., count : 2 * count]


def _for_each_token(table: Array, positions: Array | None, sequence_axis: int) -> Array:
    return np.expand_dims(table if positions is None else table[positions], 3 - sequence_axis)


def rotary_embedding_domain(
    x: Array, cos: Array, sin: Array, positions: Array | None, **_attributes: Any
) -> tuple[Array | None, ...]:
    """Brings positions into the tables. A quarter land on the first or the last row."""
    if positions is None:
        return x, cos, sin, None
    return x, cos, sin, np.where(positions % 4 == 1, -(positions // 4 % 2), positions * 7919) % len(cos)


def rotary_embedding_bound(
    call: Call,
    x: Interval,
    cos: Interval,
    sin: Interval,
    positions: Interval | None,
    *,
    interleaved: bool,
    sequence_axis: int,
) -> list[Interval]:
    """Each of the two products may be rounded to the operator's type before they are added."""
    first, second = _pairs(cos.lo.shape[-1], interleaved)
    rows = partial(_for_each_token, positions=positions.lo if positions else None, sequence_axis=sequence_axis)
    cos, sin = cos.map(rows), sin.map(rows)
    lo, hi, loose = x.lo.copy(), x.hi.copy(), np.zeros(x.lo.shape, bool)
    for own, other, join in ((first, second, np.subtract), (second, first, np.add)):
        terms = [_product(call, Interval(x.lo[at], x.hi[at]), by) for at, by in ((own, cos), (other, sin))]
        turned = corners(join, *terms)
        lo[own], hi[own] = turned.lo, turned.hi
        largest = np.maximum(*(each.magnitude for each in terms))
        loose[own] = np.isfinite(largest) & (largest > call.work.largest)
        if positions:
            loose[own] |= np.expand_dims(positions.lo != positions.hi, (3 - sequence_axis, 3))
    return [Interval(lo, hi).unbounded(loose)]


def _product(call: Call, x: Interval, factor: Interval) -> Interval:
    work = call.work
    product = corners(np.multiply, hull(x.flushed(work)), hull(factor.flushed(work)))
    return hull(product.widen(work.u * np.maximum(product.magnitude, work.tiny)).flushed(work))
