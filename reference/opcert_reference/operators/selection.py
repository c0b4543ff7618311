"""Operators that find the places of the largest or the smallest elements along an axis."""

from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_index

from opcert_reference.accuracy.rule import Call
from opcert_reference.formats import Array
from opcert_reference.interval import Interval


def arg_max(x: Array, *, axis: int, keep_dims: bool, last: bool) -> Array:
    axis = normalize_axis_index(axis, x.ndim)
    if last:
        return np.asarray(x.shape[axis] - 1 - np.flip(x, axis).argmax(axis, keepdims=keep_dims))
    return np.asarray(x.argmax(axis, keepdims=keep_dims))


def arg_min(x: Array, **attributes: Any) -> Array:
    return arg_max(_upside_down(x), **attributes)


def arg_max_bound(call: Call, x: Interval, *, axis: int, keep_dims: bool, last: bool) -> list[Interval]:
    """Exact. In a chain, every index that can win with values inside the incoming intervals."""
    if x.is_point and x.maybe_nan is None:
        return [Interval.point(arg_max(x.lo, axis=axis, keep_dims=keep_dims, last=last))]
    step = -1 if last else 1
    lo, hi = (each[..., ::step] for each in _ranks(x, axis))
    # At its highest, an element must match all others at their lowest, and beat those that a tie would favour.
    wins = hi >= lo.max(-1, keepdims=True)
    wins[..., 1:] &= hi[..., 1:] > np.maximum.accumulate(lo, -1)[..., :-1]
    union = _places(wins[..., ::step])
    return [each.rearranged(lambda end: np.expand_dims(end, axis)) for each in union] if keep_dims else union


def arg_min_bound(call: Call, x: Interval, **attributes: Any) -> list[Interval]:
    """Exact. In a chain, every index that can win with values inside the incoming intervals."""
    turned = x.map(_upside_down)
    return arg_max_bound(call, Interval(turned.hi, turned.lo, x.maybe_nan), **attributes)


def top_k(x: Array, *, k: int, axis: int, largest: bool) -> tuple[Array, Array]:
    axis = normalize_axis_index(axis, x.ndim)
    if not 0 <= k <= x.shape[axis]:
        raise ValueError(f"k must be from 0 to {x.shape[axis]}")
    # A stable sort, read backwards, would put the last of tied elements first.
    rising = np.argsort(np.flip(x, axis) if largest else x, axis, kind="stable")
    indices = (x.shape[axis] - 1 - np.flip(rising, axis) if largest else rising).take(np.arange(k), axis)
    return np.take_along_axis(x, indices, axis), indices


def top_k_bound(call: Call, x: Interval, *, k: int, axis: int, largest: bool) -> list[Interval]:
    """The values are exact. An index may be any that holds its value, but none may appear twice in a row."""
    if call.index == 0:
        if x.is_point and x.maybe_nan is None:
            return [Interval.point(call.f(x.lo))]
        lo, hi = call.f(x.lo), call.f(_highest(x))
        either = np.isnan(hi) & ~np.isnan(lo)
        return [Interval(lo, np.where(either, np.inf, hi) if either.any() else hi).or_nan(either)]
    lo, hi = _ranks(x, axis)
    least, most = (np.sort(each)[..., :: -1 if largest else 1][..., :k, None] for each in (lo, hi))
    union = _places((lo[..., None, :] <= most) & (hi[..., None, :] >= least))
    return [each.rearranged(lambda end: np.moveaxis(end, -1, axis)) for each in union]


def long_enough(*, length: int, k: int = 1, **case: Any) -> bool:
    """For a group's `where`: whether a row has as many elements as are taken from it."""
    return k <= length


def _upside_down(x: Array) -> Array:
    """In the opposite order. The least integer has no negative, but it has a complement."""
    return np.asarray(-x if x.dtype.kind == "f" else ~x)


def _highest(x: Interval) -> Array:
    return x.hi if x.maybe_nan is None else np.where(x.maybe_nan, np.nan, x.hi)


def _ranks(x: Interval, axis: int) -> Array:
    """Both ends as whole numbers in the same order, with NaN above infinity, and with the axis last."""
    ends = np.stack([np.moveaxis(each, axis, -1) for each in (x.lo, _highest(x))])
    return np.unique(ends, return_inverse=True)[1].reshape(ends.shape)


def _places(allowed: Array) -> list[Interval]:
    """The places along the last axis that are true, as a union with an interval for each run of them."""
    shape = allowed.shape[:-1]
    if not allowed.size:
        return [Interval.point(np.zeros(shape, np.int64))]
    edges = np.diff(allowed.reshape(-1, allowed.shape[-1]), prepend=False, append=False)
    rows, places = np.nonzero(edges)
    starts, ends, runs = places[::2], places[1::2] - 1, np.bincount(rows[::2])
    # A row that has no more runs repeats its last.
    chosen = runs.cumsum() - runs + np.minimum(np.arange(runs.max())[:, None], runs - 1)
    return [Interval(starts[each].reshape(shape), ends[each].reshape(shape)) for each in chosen]
