"""Ways to fill the values and the mask of a weighted average, so that each weight shows in a result of its own."""

import math

import numpy as np

from opcert.case import floats
from opcert.case.source import Slot
from opcert.vocabulary.dtypes import Array


def fill(slot: Slot, wrapping: bool) -> Array:
    """A bias is a mask, whose rows take their turns from the first or the second pattern."""
    if slot.part != "bias":
        return np.where(_diagonals(slot, wrapping), floats.dense(slot), 0)
    shown = _shown(slot, first=int(wrapping))
    return np.where(shown, floats.dense(slot) / 4, -np.inf) if slot.tensor.dtype.kind == "float" else shown


def _diagonals(slot: Slot, wrapping: bool) -> Array:
    """One element of each row. Unless the diagonal wraps, only the last rows have one, each in its own column."""
    rows, columns = (1, 1, *slot.shape)[-2:]
    from_end = np.arange(rows)[::-1, None]
    live = from_end % max(columns, 1) == np.arange(columns)[::-1]
    return np.resize(live & (wrapping or from_end < columns), slot.shape)


def _shown(slot: Slot, first: int) -> Array:
    """Rows padded at the start, padded at the end, with scattered holes, with the last place alone, and with none."""
    rows, length = math.prod(slot.shape[:-1]), math.prod(slot.shape[-1:])
    place, cut = np.arange(length), slot.source.integers((rows, 1), length // 2, length * 7 // 8)
    scattered = slot.source.chance((rows, length), 0.6)
    patterns: list[Array] = [place >= cut, place < cut, scattered, place == length - 1, place < 0]
    turn = (np.arange(rows)[:, None] + first) % len(patterns)
    return np.asarray(np.choose(turn, patterns)).reshape(slot.shape)
