"""Ways to fill a float tensor. Each gives real values, or bit patterns in the tensor's own type."""

from functools import cache

import numpy as np

from opcert.case.evaluation import storage_format
from opcert.case.source import Slot
from opcert.vocabulary.dtypes import Array, DType
from opcert_reference.formats import F16, Float

_SPARSE_TAPS = 8
_SHIFTS = np.array([1000, -1000, 100, -100, 12, -20, 30, -300])
_FAINT = np.array([0, 2.0**-4, 2.0**-7, 2.0**-10, 2.0**-21, 2.0**-24])
_LN2 = 0.6931471805599453


def _format(dtype: DType) -> Float:
    fmt = storage_format(dtype)
    assert isinstance(fmt, Float)
    return fmt


def _octaves(slot: Slot, lowest: int, bits: int) -> Array:
    """Full mantissas of both signs, in 2^bits octaves from 2^lowest."""
    words = slot.source.words(slot.shape).astype(np.uint32)
    return np.asarray((words & (0x80000000 | (1 << 23 + bits) - 1)) + (127 + lowest << 23), np.uint32).view(np.float32)


def _weight_exponent(slot: Slot) -> int:
    """Weights shrink as the sum grows, so that results stay on both sides of an activation's limits."""
    return -(slot.taps.bit_length() // 2) if slot.part == "weights" else 0


def dense(slot: Slot) -> Array:
    """Magnitudes from 1/32 to 8. Weights span fewer octaves, so that no tap is too small to matter."""
    return _octaves(slot, _weight_exponent(slot), 1) if slot.part == "weights" else _octaves(slot, -5, 3)


def grid(slot: Slot) -> Array:
    """Quarters up to 8, among them zeros, whole numbers, ties and equal pairs."""
    return slot.source.integers(slot.shape, -32, 32) / 4


def close(slot: Slot) -> Array:
    """Few values, two of them neighbours, so that operands are often equal or nearly so."""
    return slot.agreeing(np.array([-0.0, 0.0, -1.5, 1, 1, 1 + 2 * _format(slot.tensor.dtype).u]))


def negative(slot: Slot) -> Array:
    return np.asarray(-np.abs(dense(slot)))


def mirrored(slot: Slot) -> Array:
    assert slot.previous is not None
    return np.asarray(-slot.previous)


def loud(slot: Slot) -> Array:
    """Beyond any activation's limits, and never whole."""
    magnitudes = slot.source.integers(slot.shape, 6, 9) + 0.5
    return np.where(slot.source.chance(slot.shape, 0.5), magnitudes, -magnitudes)


def peaked(slot: Slot) -> Array:
    """A few entries dominate the rest."""
    return np.asarray(dense(slot) + np.float32(12) * slot.source.chance(slot.shape, 1 / 128))


def _by_row(slot: Slot, table: Array) -> Array:
    """One of the table's values for each run along the last axis."""
    rows = np.resize(np.roll(table, slot.source.integer(0, len(table))), (*slot.shape[:-1], 1))
    return np.broadcast_to(rows, slot.shape or (1,)).reshape(slot.shape)


def shifted(slot: Slot) -> Array:
    """Each row lies far above or far below zero."""
    return np.asarray(dense(slot) + _by_row(slot, _SHIFTS))


def distant(slot: Slot) -> Array:
    """The whole tensor lies far from zero, for rows that run along other axes than the last."""
    return np.asarray(dense(slot) + _SHIFTS[slot.source.integer(0, 1)])


def drifting(slot: Slot, direction: int) -> Array:
    """A ramp under a little noise, so that no part of a row resembles the whole."""
    return np.asarray(8 * direction * slot.ramp + dense(slot) / 64)


def faint(slot: Slot) -> Array:
    """Each row is zero, or so small that an epsilon decides the result."""
    return np.asarray(dense(slot) * _by_row(slot, _FAINT))


def scaled(slot: Slot, direction: int) -> Array:
    """Far above or far below the range of any narrower type. Weights go the other way, and a bias stays."""
    exponent = (8 if _format(slot.tensor.dtype) == F16 else 40) * {"data": 1, "weights": -1, "bias": 0}[slot.part]
    return np.asarray(dense(slot) * np.float32(2.0 ** (direction * exponent)))


def masked(slot: Slot) -> Array:
    """Some entries, and some whole rows, hold the huge negative number that masks attention."""
    hidden = slot.source.chance(slot.shape, 0.4) | _by_row(slot, np.array([True, False, False]))
    return np.where(hidden, max(-1e9, -_format(slot.tensor.dtype).largest / 4), dense(slot))


def flat(slot: Slot) -> Array:
    return np.full(slot.shape, slot.source.integer(1 << 23, 1 << 24) / (1 << 21))


def exact(slot: Slot, live: int = 1) -> Array:
    """Small multiples of a power of two, none of them zero, which sum without rounding in any order."""
    room = int(1 / _format(slot.tensor.dtype).u) * live // slot.taps
    most = max(1, min(15, int((room // 2) ** 0.5)))
    whole = slot.source.integers(slot.shape, -most, most - 1)
    return np.asarray((whole + (whole >= 0)) * 2.0 ** (_weight_exponent(slot) - most.bit_length() // 2))


def third(slot: Slot, which: int) -> Array:
    """Exact values at every third element, so that a longer sum stays exact and each tap is live once."""
    values = exact(slot, live=3)
    if slot.part != "data":
        return values
    return np.where(np.arange(slot.tensor.size).reshape(slot.shape) % 3 == which, values, 0)


def sparse(slot: Slot) -> Array:
    """Few live taps, so that the bound is tight enough to show lost precision."""
    if slot.part != "data":
        return dense(slot)
    return np.where(slot.source.chance(slot.shape, min(1, _SPARSE_TAPS / slot.taps)), dense(slot), 0)


def high(slot: Slot) -> Array:
    """Positive terms of one size, on which a narrow accumulator sticks."""
    return np.asarray(np.abs(_octaves(slot, -min(slot.taps.bit_length(), 13) * (slot.part == "weights"), 0)))


def low(slot: Slot) -> Array:
    """Negative terms whose squares, and whose total, are beyond F16."""
    return np.asarray(-high(slot) * (1 if slot.part == "weights" else 256))


def limits(slot: Slot) -> Array:
    return slot.crossed(_limits(slot.tensor.dtype))


@cache
def _limits(dtype: DType) -> Array:
    fmt = _format(dtype)
    u, tiny, whole = fmt.u, fmt.tiny, 0.5 / fmt.u
    overflow = (fmt.max_exponent + 1) * _LN2
    values = [
        *(0, 2 * u * tiny, tiny * (1 - 2 * u), tiny, u, 0.5 - u / 2, 0.5, 1 - u, 1, 1 + 2 * u, 1.5, 2.5, 3, 6),
        *(whole - 0.5, whole + 1, 2 * whole, 1 + F16.u, 1 + 3 * F16.u, 1 + 2.0**-8, 1 + 3 * 2.0**-8, F16.tiny / 3),
        *(overflow - 1, overflow + 1, 2 * overflow, 127.5, 255.5, 256, 32767.5, 65504, 65519, 65520, 2.0**31 - 128),
        *(2.0**31, 2.0**32, 2.0 ** (fmt.max_exponent // 2 + 1), fmt.largest / 2, fmt.largest),
    ]
    table = np.unique(np.minimum(fmt.encode(np.array(values)), fmt.largest))
    return np.concatenate([table, -table])


def _patterns(slot: Slot, words: Array, finite: bool) -> Array:
    """The words as floats. Clearing the top bit of the exponent makes one finite."""
    storage = slot.tensor.dtype.storage
    words = np.asarray(words).astype(f"u{storage.itemsize}")
    if finite:
        words = np.where(np.isfinite(words.view(storage)), words, words ^ 1 << 8 * storage.itemsize - 2)
    return words.view(storage)


def spread(slot: Slot) -> Array:
    """Any exponent, and mantissas of any length, so that a narrower type meets ties."""
    cleared = slot.source.integers(slot.shape, 0, _format(slot.tensor.dtype).precision - 1).astype(np.uint64)
    return _patterns(slot, slot.source.words(slot.shape) >> cleared << cleared, finite=True)


def every(slot: Slot, finite: bool) -> Array:
    """Every pattern of the top 16 bits."""
    rest = 8 * slot.tensor.dtype.storage.itemsize - 16
    top = slot.crossed(np.arange(1 << 16, dtype=np.uint64))
    return _patterns(slot, top << rest | slot.source.words(slot.shape) & (1 << rest) - 1, finite)


def _at_lanes(slot: Slot, values: Array, specials: tuple[float, ...]) -> Array:
    if values.size:
        turn = slot.source.integer(0, 1)
        values.flat[[0, values.size // 2, -1]] = np.resize(np.roll(specials, turn), 3)
    return values


def lanes(slot: Slot, specials: tuple[float, ...]) -> Array:
    """A special value alone in the first, a middle and the last lane of the first operand."""
    values = np.array(dense(slot))
    return values if slot.position else _at_lanes(slot, values, specials)


def runs(slot: Slot, specials: tuple[float, ...]) -> Array:
    """In the last operand, whole windows of one special value; then all kinds together, with zeros."""
    values, size = np.array(dense(slot)).reshape(-1), slot.tensor.size
    mixed = slot.source.choice((size,), np.array([*specials, *specials, 0, -0.0, -1]))
    crowded = slot.source.chance((size,), 2 / 3) & (np.arange(size) < 3 * size // 4)
    values = np.where(crowded & (np.arange(size) >= size // 2), mixed, values)
    if slot.position == slot.operands - 1:
        values[: size * 2 // 5 if slot.operands == 1 else size // 8] = specials[0]
        values = _at_lanes(slot, values, specials[:1]) if slot.position else values
    return values.reshape(slot.shape)
