"""What an output holds before a run: values that the judge refuses, and that differ from run to run."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from opcert.case.evaluation import storage_format
from opcert.vocabulary.dtypes import Array, DType
from opcert.vocabulary.graph import Tensor
from opcert_reference.formats import Float, Integer
from opcert_reference.interval import Interval, accepted


def poison(tensor: Tensor, union: Sequence[Interval], turn: int) -> bytes:
    if tensor.dtype.kind == "bool":
        return bytes([0xA5 + turn]) * tensor.size
    fmt = storage_format(tensor.dtype)
    if isinstance(fmt, Integer):
        # About half the range from the answer, where an error of a few steps cannot be taken for it.
        far = fmt.encode(union[0].lo.astype(np.int64) + (fmt.max - fmt.min) // 2 + 3 * turn - 11)
        return far.astype(tensor.dtype.storage).tobytes()
    (first, real), *others = _floats(tensor.dtype, turn)
    passing = accepted(union, real)
    if not passing.any():
        return first.tobytes() * tensor.size
    values = np.full(tensor.shape, first)
    for stored, real in others:
        values[passing] = stored
        passing = passing & accepted(union, real)
    return values.tobytes()


@cache
def _floats(dtype: DType, turn: int) -> list[tuple[Array, Array]]:
    """Candidates, stored and real. The NaN's payload is one that no arithmetic gives."""
    fmt = storage_format(dtype)
    assert isinstance(fmt, Float)
    words = np.array([np.nan, -0.6931 * fmt.largest, 0.7183 * fmt.largest], dtype.storage).view(
        f"u{dtype.storage.itemsize}"
    )
    stored = np.roll(words ^ 0x15 + turn % 8, -turn).view(dtype.storage)
    return [(np.asarray(each), np.asarray(each, np.float64)) for each in stored]


def refuses_something(tensor: Tensor, union: Sequence[Interval]) -> bool:
    """False if the intervals are too wide for any finite result to be wrong."""
    fmt = storage_format(tensor.dtype)
    least, most = (-fmt.largest, fmt.largest) if isinstance(fmt, Float) else (fmt.min, fmt.max)
    return not any(((each.lo <= least) & (each.hi >= most)).all() for each in union)
