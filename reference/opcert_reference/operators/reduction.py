"""Reductions over axes, and running sums."""

import math
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_index

from opcert_reference.accuracy.rule import Call, roundings
from opcert_reference.accuracy.sums import Sum
from opcert_reference.formats import Array, Format, Integer
from opcert_reference.interval import Interval, corners, hull


def reduce_sum(x: Array, *, axes: tuple[int, ...], keep_dims: bool) -> Array:
    return np.asarray(x.sum(axes, keepdims=keep_dims))


def reduce_mean(x: Array, *, axes: tuple[int, ...], keep_dims: bool) -> Array:
    total, count = reduce_sum(x, axes=axes, keep_dims=keep_dims), math.prod(x.shape[axis] for axis in axes)
    return np.asarray(total / count if x.dtype.kind == "f" else (total - np.fmod(total, count)) // count)


def reduce_max(x: Array, *, axes: tuple[int, ...], keep_dims: bool, out: Format) -> Array:
    return np.asarray(x.max(axes, keepdims=keep_dims, initial=out.min if isinstance(out, Integer) else -np.inf))


def reduce_min(x: Array, *, axes: tuple[int, ...], keep_dims: bool, out: Format) -> Array:
    return np.asarray(x.min(axes, keepdims=keep_dims, initial=out.max if isinstance(out, Integer) else np.inf))


def reduce_sum_square(x: Array, *, axes: tuple[int, ...], keep_dims: bool) -> Array:
    return reduce_sum(x * x, axes=axes, keep_dims=keep_dims)


def reduce_sum_square_bound(call: Call, x: Interval, **attributes: Any) -> list[Interval]:
    """Each square may round to the operator's type. Then a sum in any order, in an accumulator at least as wide
    as F32."""
    total, squares = partial(reduce_sum, **attributes), corners(np.square, x)
    if isinstance(call.out, Integer):
        return [squares.map(total)]
    # A square that overflows the type makes the total overflow too, so its own rounding need not.
    rounded = squares.map(lambda end: np.where(end > call.work.largest, end, call.work.encode(end)))
    return Sum().bound(replace(call, f=total), hull([*squares.flushed(call.work), rounded]))


def reduce_prod(x: Array, *, axes: tuple[int, ...], keep_dims: bool) -> Array:
    return np.asarray(x.prod(axes, keepdims=keep_dims))


def reduce_prod_bound(call: Call, x: Interval, *, axes: tuple[int, ...], keep_dims: bool) -> list[Interval]:
    """A product in any order, in an accumulator at least as wide as F32, with a rounding for each factor after the
    first that is not a power of two. A partial product that is subnormal may be flushed. Nothing is promised if one
    can overflow."""
    count, accumulator = partial(reduce_sum, axes=axes, keep_dims=keep_dims), call.accumulator
    most, least = x.magnitude, np.maximum(np.maximum(x.lo, -x.hi), 0)
    product = Interval.point(call.f(x.lo)) if x.is_point else _products(call, x, least)
    if isinstance(call.out, Integer):
        return [product]
    inexact = count((np.frexp(most)[0] != 0.5) | (least < most))
    # A quantized factor rounds once more, when its scale is applied.
    product = product.widen_by(roundings(2 * inexact if call.quantized else np.maximum(inexact - 1, 0), accumulator.u))
    highest = call.f(np.where(np.isfinite(most), np.maximum(most, 1), 1))
    lowest = call.f(np.where(most > 0, np.minimum(least, 1), 1))
    vanishes = lowest < 2 * accumulator.tiny
    # What each step loses to a flush is multiplied by the factors after it, which may be infinite.
    lost = np.where(vanishes, 2 * accumulator.tiny * highest * count(most > 0), 0)
    product = product.widen(lost).or_nan(vanishes & (count(np.isinf(most)) > 0))
    return [product.unbounded((highest > accumulator.largest / 2) & (count(np.isnan(most)) == 0))]


def cumsum(x: Array, *, axis: int, exclusive: bool, reverse: bool) -> Array:
    step = -1 if reverse else 1
    rows = np.moveaxis(x, normalize_axis_index(axis, x.ndim), 0)[::step]
    if exclusive:
        rows = np.concatenate([np.zeros_like(rows[:1]), rows[:-1]])
    return np.moveaxis(rows.cumsum(0)[::step], 0, axis)


def _products(call: Call, x: Interval, least: Array) -> Interval:
    """The range of a product of intervals, in each of which `least` is the smallest magnitude."""
    sign = call.f(np.where(x.lo >= 0, 1, np.where(x.hi <= 0, -1, 0)))
    near, far = call.f(least), call.f(x.magnitude)
    product = Interval(np.where(sign > 0, near, -far), np.where(sign < 0, -near, far))
    # 0 * infinity at one end only leaves the other end standing.
    return product.unbounded(np.isnan(near) != np.isnan(far))
