"""Activation functions."""

import math
from functools import partial

import numpy as np

from opcert_reference.accuracy.rule import Call, roundings
from opcert_reference.accuracy.transcendental import gated_corners
from opcert_reference.formats import F32, Array, clip
from opcert_reference.interval import Interval, corners
from opcert_reference.operators.unary import erfc


def relu(x: Array) -> Array:
    return np.asarray(np.maximum(x, 0))


def clamp(x: Array, *, min: float, max: float) -> Array:
    if min > max:
        raise ValueError("min is above max")
    return clip(x, min, max).astype(x.dtype)


def leaky_relu(x: Array, *, alpha: float) -> Array:
    return np.where(x < 0, alpha * x, x)


def linear(x: Array, *, alpha: float, beta: float) -> Array:
    return np.asarray(alpha * x + beta)


def linear_uncancelled(x: Array, *, alpha: float, beta: float) -> Array:
    return linear(x, alpha=abs(alpha), beta=abs(beta))


def linear_bound(call: Call, x: Interval, *, alpha: float, beta: float) -> list[Interval]:
    """alpha, beta and the product may each be rounded to the output's type."""
    work = call.work
    held = work.encode(np.array([alpha, beta]))
    product = corners(lambda x: alpha * x, x).widen(abs(held[0] - alpha) * x.magnitude)
    product = product.widen_by(roundings(1 + call.quantized, work.u)).widen(work.tiny * work.u)
    readings = product.flushed(work)
    overflows = product.magnitude > work.largest
    if overflows.any():
        readings.append(product.instead(overflows, product.extreme * np.inf))
    return [each.map(lambda end: end + beta).widen(abs(held[1] - beta)) for each in readings]


def elu(x: Array, *, alpha: float) -> Array:
    return np.where(x > 0, x, alpha * np.expm1(x))


def elu_gain(x: Array, *, alpha: float) -> Array:
    return np.where(x > 0, 0.0, alpha)


def sigmoid(x: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-x)))


def tanh(x: Array) -> Array:
    return np.asarray(np.tanh(x))


def softplus(x: Array) -> Array:
    return np.asarray(np.logaddexp(x, 0))


def gelu(x: Array, *, approximate: bool) -> Array:
    """(1 + erf(z)) / 2 is erfc(-z) / 2, and (1 + tanh(z)) / 2 is sigmoid(2z). These forms do not cancel."""
    if approximate:
        return _gated(x, sigmoid(2 * math.sqrt(2 / math.pi) * (x + 0.044715 * x * x * x)))
    return _gated(x, erfc(-x / math.sqrt(2)) / 2)


def silu(x: Array) -> Array:
    return _gated(x, sigmoid(x))


def hard_sigmoid(x: Array, *, alpha: float, beta: float) -> Array:
    return clip(alpha * x + beta, 0, 1)


def hard_sigmoid_bound(call: Call, x: Interval, *, alpha: float, beta: float) -> list[Interval]:
    """Before the clamp, two roundings of |alpha x| + |beta|, and then a division's error.

    That covers (x + 3) / 6 as well as alpha x + beta.
    """
    u, line = call.work.u, corners(partial(linear, alpha=alpha, beta=beta), x)
    terms = np.minimum(linear_uncancelled(x.magnitude, alpha=alpha, beta=beta), 2 + 2 * abs(beta))
    return [line.widen(roundings(2, u) * terms).widen_by(u + 5 * F32.u).map(partial(clip, low=0, high=1))]


def hard_swish(x: Array) -> Array:
    return _gated(x, hard_sigmoid(x, alpha=1 / 6, beta=0.5))


def hard_swish_bound(call: Call, x: Interval) -> list[Interval]:
    """x times the bound of hard_sigmoid, with two more roundings. Above an eighth of the largest value the result
    may be infinite."""
    (gate,) = hard_sigmoid_bound(call, x, alpha=1 / 6, beta=0.5)
    work = call.work
    result = corners(_gated, x, gate).widen_by(roundings(2, work.u) + 5 * F32.u)
    return gated_corners(call, x, [result.widen(6 * work.tiny * work.u)])  # x / 6 may be subnormal


def _gated(x: Array, gate: Array) -> Array:
    """At -infinity, the limit."""
    return np.where(gate == 0, 0.0, x * gate)
