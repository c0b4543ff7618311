"""Scaled dot-product attention."""

import math
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from opcert_reference.accuracy.rule import Call, roundings
from opcert_reference.accuracy.sums import TF32_CUT, Sum, prescaled
from opcert_reference.accuracy.transcendental import TRANSCENDENTAL_ULPS
from opcert_reference.formats import F32, Array
from opcert_reference.interval import Interval
from opcert_reference.operators.softmax import RISES, row_maximum

_MOST_DRIFT = 64
"""Keeps the interval finite where the logits are so large that their last bit outweighs any key."""


def attention(
    q: Array, k: Array, v: Array, mask: Array | None = None, *, scale: float, causal: str, masked_rows: str
) -> Array:
    if {q.ndim, k.ndim, v.ndim} != {4} or k.shape[:3] != v.shape[:3] or len(q) != len(k):
        raise ValueError("q, k and v need four axes and one batch size, and k and v the same heads and keys")
    if not k.shape[1] or q.shape[1] % k.shape[1]:
        raise ValueError("the heads of k do not divide those of q")
    if scale < 0 or not q.shape[3]:
        raise ValueError("the scale is negative, or the depth is zero")
    scores = _factor(q, scale) * _dots(q, k)
    bias = _bias(mask, causal, scores.shape)
    logits = np.where(bias == -np.inf, bias, scores + bias)
    powers = np.exp(logits - row_maximum(logits))
    result = powers @ _for_each_head(v, q) / powers.sum(-1, keepdims=True)
    return np.where((row_maximum(logits) == -np.inf) & (masked_rows == "zeros"), 0, result)


def _factor(q: Array, scale: float) -> float:
    return scale or 1 / math.sqrt(q.shape[3])


def _for_each_head(shared: Array, q: Array) -> Array:
    return shared.repeat(q.shape[1] // shared.shape[1], axis=1)


def _dots(q: Array, k: Array) -> Array:
    return np.asarray(q @ _for_each_head(k, q).mT)


def _bias(mask: Array | None, causal: str, shape: tuple[int, ...]) -> Array:
    """What is added to each score: -infinity where the key is hidden."""
    bias = np.zeros(()) if mask is None else mask if mask.dtype.kind == "f" else np.where(mask, 0, -np.inf)
    bias = np.broadcast_to(bias, shape)
    if causal == "none":
        return bias
    queries, keys = shape[2:]
    return np.where(np.tri(queries, keys, 0 if causal == "top_left" else keys - queries, bool), bias, -np.inf)


def score_terms(q: Array, *_: Array | None, **_attributes: Any) -> Array:
    return np.asarray(q.shape[-1])


def attention_bound(
    call: Call,
    q: Interval,
    k: Interval,
    v: Interval,
    mask: Interval | None,
    *,
    scale: float,
    causal: str,
    masked_rows: str,
) -> list[Interval]:
    """Each score is a sum in any order, and the scale may be folded into q, k or both. Each power is bounded as
    exp is, after roundings of its exponent. The powers and the weighted values are summed in any order, or rescaled
    as the maximum rises. Scores, powers and probabilities may be rounded to the operator's type."""
    factor = _factor(q.lo, scale)
    (dots,) = Sum(factors=2).bound(replace(call, f=_dots), *(prescaled(call, each, factor, 1) for each in (q, k)))
    logits = _logits(call, dots.map(lambda end: end * factor), mask, causal)
    values = v.map(partial(_for_each_head, q=q.lo))
    result = _average(call, logits, values)

    # A score that is not finite may meet the -infinity that hides it.
    suspect = ~np.isfinite(dots.magnitude) | (~(mask.hi < np.inf) if mask else False)
    result = result.or_nan(np.asarray(suspect.any(-1, keepdims=True)))
    top = row_maximum(logits.hi)
    hidden = top == -np.inf
    result = result.instead(hidden, 0.0) if masked_rows == "zeros" else result.unbounded(hidden)
    overflows = np.isfinite(top) & (np.abs(top) > call.work.largest)
    return [result.unbounded(overflows | np.isinf(logits.radius).any(-1, keepdims=True))]


def _logits(call: Call, scores: Interval, mask: Interval | None, causal: str) -> Interval:
    """A score rounds with the scale's root on each side, and as it is stored, scaled and added to the mask.
    The mask rounds in that sum, and may be multiplied by log2(e) first."""
    u, shape = call.work.u, scores.lo.shape
    bias = (mask.map if mask else lambda f: Interval.point(f(None)))(partial(_bias, causal=causal, shape=shape))
    scores, bias = scores.widen_by(roundings(5, u) + 8 * F32.u), bias.widen_by(roundings(3, u))
    lo, hi = (np.where(b == -np.inf, b, s + b) for s, b in ((scores.lo, bias.lo), (scores.hi, bias.hi)))
    return Interval(lo, hi).widen(2 * call.work.tiny)


def _powers(call: Call, logits: Interval, count: Array) -> Interval:
    """The weight that each key may have, up to a factor that its whole row shares."""
    work, top = call.work, row_maximum(logits.middle)
    exponents = logits.map(lambda end: end - top)
    # Scaling by log2(e) before subtracting rounds at the size of the logits, in F32.
    exponents = exponents.widen(4 * work.u * exponents.magnitude + 2 * F32.u * (logits.magnitude + np.abs(top)))
    rescaling = count * 2 * F32.u * TRANSCENDENTAL_ULPS[F32] + call.fast_math * np.minimum(count, RISES)
    return exponents.widen(2 * work.u * TRANSCENDENTAL_ULPS[work] + call.fast_math + rescaling).map(np.exp)


def _average(call: Call, logits: Interval, values: Interval) -> Interval:
    """The values under the softmax of the logits. Arrays of five axes end in queries, keys and columns."""
    work, visible = call.work, logits.hi != -np.inf
    count, finite = visible.sum(-1, keepdims=True), np.isfinite(values.magnitude)
    v, magnitudes = (np.where(finite, each, 0) for each in (values.middle, values.magnitude))
    powers, top = _powers(call, logits, count), row_maximum(logits.middle)
    least = powers.lo.sum(-1, keepdims=True)

    # An error in a power is the same above and below the line, so it only moves the result towards that key's value.
    exact = np.exp(logits.middle - top)
    centre = exact @ v / exact.sum(-1, keepdims=True)
    offsets = v[:, :, None] - centre[:, :, :, None]
    above, below = np.maximum(offsets, 0), np.maximum(-offsets, 0)
    rise, fall = (
        np.fmin(
            np.maximum(_weighted(powers.hi, towards) - _weighted(powers.lo, away), 0) / least,
            towards.max(3, initial=0),
        )
        for towards, away in ((above, below), (below, above))
    )

    most = np.fmin(powers.hi / least, 1)
    weak = visible & ~(powers.lo >= 2 * work.tiny * powers.hi.sum(-1, keepdims=True))
    flushed = np.where(weak, np.minimum(most, 2 * work.tiny), 0)
    largest = np.maximum(np.abs(centre + rise), np.abs(centre - fall))
    error = flushed @ magnitudes + flushed.sum(-1, keepdims=True) * largest + count * call.accumulator.tiny
    error = error + most @ np.where(finite, prescaled(call, values, 1, 0).radius, 0)

    # Roundings that do not cancel. Above the line: the sum, and the stored power, probability and partial result.
    terms = visible.astype(np.float64) @ (magnitudes != 0)
    share = np.expm1(_drift(call, terms, count) + 3 * work.u)
    result = Interval(centre - fall, centre + rise).widen(error + share * (most @ magnitudes + error))
    # Below it: the sum, the stored total and its reciprocal, the division, and a logarithm that joins partial results.
    drift = np.exp(np.minimum(_drift(call, count, count) + 2 * work.u + F32.u * (5 + 4 * np.abs(top)), _MOST_DRIFT))
    result = Interval(
        np.minimum(result.lo * drift, result.lo / drift), np.maximum(result.hi * drift, result.hi / drift)
    )
    return result if finite.all() else _with_special_values(result, values, visible, weak)


def _drift(call: Call, terms: Array, keys: Array) -> Array:
    """The logarithm of the most by which a running sum can scale one of its terms."""
    rounding = -math.log1p(-call.accumulator.u)
    drift = (terms + np.minimum(keys, RISES)) * rounding + keys * F32.u
    if "tf32" in call.allowances and call.work == F32:
        drift = drift + terms * rounding - 2 * math.log1p(-TF32_CUT)
    return np.asarray(drift)


def _weighted(weights: Array, terms: Array) -> Array:
    return np.asarray((weights[:, :, :, None] @ terms)[:, :, :, 0])


def _with_special_values(result: Interval, values: Interval, visible: Array, weak: Array) -> Interval:
    """A value that is not finite decides its column. A weight of zero, hidden or rescaled away, may make it NaN."""
    special = ~np.isfinite(values.magnitude)
    total = np.where(visible[..., None] & special[:, :, None], values.middle[:, :, None], 0).sum(3)
    result = result.map(lambda end: end + total).or_nan(np.asarray(special.any(2, keepdims=True)))
    return result.unbounded((weak @ special) | (visible @ np.isinf(values.radius)))
