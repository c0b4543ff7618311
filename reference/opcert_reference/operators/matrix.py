"""Matrix products."""

import math
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from opcert_reference.accuracy.rule import Call
from opcert_reference.accuracy.sums import Sum, overflowing, prescaled
from opcert_reference.formats import Array
from opcert_reference.interval import Interval, corners


def fully_connected(x: Array, weights: Array, bias: Array | None = None) -> Array:
    if weights.ndim != 2:
        raise ValueError("the weights are not a matrix")
    return with_bias(x @ weights.T, bias)


def with_bias(sums: Array, bias: Array | None) -> Array:
    if bias is None:
        return sums
    if bias.shape != sums.shape[-1:]:
        raise ValueError("the bias needs one value for each output channel")
    return np.asarray(sums + bias)


def matmul(a: Array, b: Array, *, transpose_a: bool = False, transpose_b: bool = False) -> Array:
    return np.asarray((a.mT if transpose_a and a.ndim > 1 else a) @ (b.mT if transpose_b and b.ndim > 1 else b))


def product_terms(a: Array, b: Array, *_: Array | None, transpose_a: bool = False, **_attributes: Any) -> Array:
    """How many products meet in each result, whatever else the operator does."""
    return np.asarray(a.shape[-2 if transpose_a and a.ndim > 1 else -1])


def gemm(a: Array, b: Array, c: Array | None = None, *, alpha: float, beta: float, **transposes: Any) -> Array:
    if a.ndim != 2 or b.ndim != 2:
        raise ValueError("an operand is not a matrix")
    product = alpha * matmul(a, b, **transposes)
    if c is None:
        return product
    c = np.broadcast_to(c, product.shape)
    return product + beta * c if beta else product


def gemm_magnitude(*magnitudes: Any, alpha: float, beta: float, **transposes: Any) -> Array:
    return gemm(*magnitudes, alpha=abs(alpha), beta=abs(beta), **transposes)


def gemm_unit(a_scale: float, b_scale: float, *_: float, alpha: float, **_attributes: Any) -> float:
    return abs(alpha) * a_scale * b_scale


def gemm_bound(
    call: Call, a: Interval, b: Interval, c: Interval | None, *, alpha: float, beta: float, **transposes: Any
) -> list[Interval]:
    """A sum in any order, in an accumulator at least as wide as F32, which may be rounded to the output's type
    before c is added. Unless it is a power of two, alpha or beta adds two roundings to each term that it scales."""
    addend = _times(call, c, beta) if c and beta else None
    product = replace(call, f=partial(matmul, **transposes))
    (result,) = Sum(factors=2).bound(product, prescaled(call, a, alpha, 0), _times(call, b, alpha), addend)
    if abs(alpha) > 1:  # the sum may be stored, and flushed, before alpha scales it
        result = result.widen(abs(alpha) * call.work.tiny)
    if abs(alpha) < 1:  # it is held in the accumulator before alpha shrinks it
        result = overflowing(call, result, product.f(a.magnitude, b.magnitude))
    return [result.or_nan(~np.isfinite(c.magnitude)) if c and not beta else result]


def _times(call: Call, x: Interval, factor: float) -> Interval:
    exact = abs(math.frexp(factor)[0]) == 0.5
    x = prescaled(call, x, factor, 0 if exact else 2)
    lo, hi = (x.lo, x.hi) if factor >= 0 else (x.hi, x.lo)
    return Interval(lo * factor, hi * factor)


def matmul_integer(a: Array, b: Array, a_zero_point: Array | None = None, b_zero_point: Array | None = None) -> Array:
    if a.ndim < 2 or b.ndim < 2:
        raise ValueError("an operand has fewer than two axes")
    if a_zero_point is not None and a_zero_point.shape not in ((), a.shape[-2:-1]):
        raise ValueError("a needs one zero point, or one for each row")
    if b_zero_point is not None and b_zero_point.shape not in ((), b.shape[-1:]):
        raise ValueError("b needs one zero point, or one for each column")
    return matmul(
        a if a_zero_point is None else a - a_zero_point[..., None], b if b_zero_point is None else b - b_zero_point
    )


def matmul_integer_bound(
    call: Call, a: Interval, b: Interval, a_zero_point: Interval | None, b_zero_point: Interval | None
) -> list[Interval]:
    """Exact."""
    if a_zero_point:
        a = corners(np.subtract, a, a_zero_point.map(lambda end: end[..., None]))
    if b_zero_point:
        b = corners(np.subtract, b, b_zero_point)
    return Sum(factors=2).bound(replace(call, f=matmul), a, b)
