"""Pooling, over any number of spatial axes."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from opcert_reference.accuracy.rule import Call, roundings
from opcert_reference.accuracy.transcendental import TRANSCENDENTAL_ULPS
from opcert_reference.formats import F32, Array, clip
from opcert_reference.interval import Interval
from opcert_reference.operators.windows import slides, tap_axes, tap_counts, windows


def max_pool(x: Array, **window: Any) -> Array:
    lowest = -np.inf if x.dtype.kind == "f" else np.iinfo(x.dtype).min
    return np.asarray(windows(x, slides(x.shape[1:-1], **window), lowest).max(axis=tap_axes(x)))


def avg_pool(x: Array, *, count_padding: bool, **window: Any) -> Array:
    return np.asarray(sum_pool(x, **window) / tap_counts(slides(x.shape[1:-1], **window), count_padding))


def sum_pool(
    x: Array, *, kernel: Sequence[int], stride: Sequence[int], pads: Sequence[int], ceil: bool, **_: object
) -> Array:
    """Takes the attributes of any pool that sums, and ignores those of its divisor."""
    return np.asarray(windows(x, slides(x.shape[1:-1], kernel, stride, pads, ceil), 0).sum(axis=tap_axes(x)))


def l2_pool(x: Array, *, divisor: str, **window: Any) -> Array:
    return np.asarray(np.sqrt(sum_pool(x * x, **window) / _divisors(x, divisor, **window)))


def l2_pool_bound(call: Call, x: Interval, *, divisor: str, **window: Any) -> list[Interval]:
    """A sum of rounded squares in any order, three roundings and a division; then a square root, which may be
    a product with a rounded reciprocal square root."""
    work, accumulator = call.work, call.accumulator
    least, most = clip(0, x.lo, x.hi) ** 2, x.magnitude**2
    # A square that is subnormal may be flushed, or rounded up by half of the subnormals' spacing.
    least, most = np.where(least < work.tiny, 0, least), most + work.tiny * work.u * (most < work.tiny) * (most > 0)
    total = Interval(sum_pool(least, **window), sum_pool(most, **window))
    terms, count = sum_pool(most != 0, **window), _divisors(x.lo, divisor, **window)

    # Each square may be rounded. To divide, the total, the reciprocal and the quotient may each be stored.
    share = (1 + roundings(terms, accumulator.u)) * (1 + work.u) - 1
    if divisor == "none":
        share = share + work.u * (1 + share)
    else:
        share = (1 + share) * (1 + roundings(3, work.u) + 5 * F32.u) - 1
    if call.quantized:  # dequantizing rounds the value that is squared
        share = share + 2 * F32.u
    mean = total.map(lambda end: end / count).widen_by(share).widen(terms * accumulator.tiny * (count > 1))
    mean = Interval(np.where(mean.lo < work.tiny, 0, mean.lo), mean.hi + work.tiny * work.u * (mean.hi > 0))

    root = work.u + 2 * F32.u * TRANSCENDENTAL_ULPS[F32] + call.fast_math
    overflows = np.isfinite(total.hi) & (total.hi * (1 + share) > accumulator.largest)
    return [mean.map(np.sqrt).widen_by(root).unbounded(overflows)]


def _divisors(x: Array, divisor: str, **window: Any) -> Array:
    if divisor == "none":
        return np.ones(())
    return tap_counts(slides(x.shape[1:-1], **window), with_padding=divisor == "padded")
