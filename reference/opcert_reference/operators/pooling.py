"""Pooling."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from opcert_reference.formats import Array
from opcert_reference.operators.windows import slides, taps, windows


def max_pool2d(x: Array, **window: Any) -> Array:
    lowest = -np.inf if x.dtype.kind == "f" else np.iinfo(x.dtype).min
    return np.asarray(windows(x, slides(x.shape[1:3], **window), lowest).max(axis=(3, 4)))


def avg_pool2d(x: Array, *, count_padding: bool, pads: Sequence[int], **window: Any) -> Array:
    rows, columns = (taps(each, count_padding) for each in slides(x.shape[1:3], pads=pads, **window))
    return np.asarray(sum_pool2d(x, pads=pads, **window) / (rows[:, None] * columns)[:, :, None])


def sum_pool2d(x: Array, *, count_padding: bool = False, **window: Any) -> Array:
    return np.asarray(windows(x, slides(x.shape[1:3], **window), 0).sum(axis=(3, 4)))
