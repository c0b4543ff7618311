"""Ways to fill a tensor row by row, where a row is all that differs only along the operator's axes.

Each takes a `turn`, its place in its plan, and carries on with the lanes at which the turn before stopped.
"""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from opcert.case import floats
from opcert.case.evaluation import code_range, format_of, storage_format
from opcert.case.source import Slot
from opcert.vocabulary.dtypes import Array
from opcert_reference.formats import Float

_Matrix = Callable[[Slot, int], Array]
_TIED = 3
_LIVE_FACTORS = 6


def _by_rows(fill: _Matrix) -> _Matrix:
    """Lets a function that fills a matrix, which is never empty, fill any tensor."""

    def filled(slot: Slot, turn: int) -> Array:
        if not slot.tensor.size:
            return np.zeros(slot.shape)
        axes = sorted(axis % len(slot.shape) for axis in slot.terms.axes) if slot.shape else []
        order = [*(axis for axis in range(len(slot.shape)) if axis not in axes), *axes]
        length = math.prod(slot.shape[axis] for axis in axes)
        matrix = fill(replace(slot, tensor=replace(slot.tensor, shape=(slot.tensor.size // length, length))), turn)
        return matrix.reshape([slot.shape[axis] for axis in order]).transpose(np.argsort(order).tolist())

    return filled


def _lanes(slot: Slot, turn: int, count: int = 1, rotated: bool = False) -> Array:
    """So many lanes for each row: the last, the first, the middle one, and then the rest from the end.

    `rotated` has the first three, and the rest, each one place further on."""
    rows, length = slot.shape
    ends = list(dict.fromkeys([length - 1, 0, length // 2]))
    rest = np.delete(np.arange(length), ends)[::-1]
    order = np.concatenate([np.roll(ends, rotated), np.roll(rest, -rotated)])
    return np.asarray(order[((turn * rows + np.arange(rows)[:, None]) * count + np.arange(count)) % length])


def _put(values: Array, lanes: Array, what: Array | float) -> Array:
    np.put_along_axis(values, lanes, what, axis=1)
    return values


def _row_numbers(slot: Slot) -> Array:
    return np.arange(slot.shape[0])[:, None]


def _mantissas(slot: Slot, count: int = 1) -> Array:
    """From 1 to 2, so many for each row."""
    return slot.source.integers((slot.shape[0], count), 1 << 23, (1 << 24) - 1) / (1 << 23)


def _field(slot: Slot, sign: int) -> tuple[Array, Array, Array]:
    """Values of one sign, or of both for 0; and for each row one value above them all, and one below."""
    if slot.tensor.dtype.kind == "float":
        values, far, near = floats.dense(slot).astype(np.float64), 16 * _mantissas(slot), _mantissas(slot) / 128
        if not sign:
            return values, far, -far
        return (np.abs(values), far, near) if sign > 0 else (-np.abs(values), -near, -far)
    codes, zero = code_range(slot.tensor.dtype), slot.tensor.zero_point
    if min(zero - codes.min, codes.max - zero) < 16:  # no room on one side, so the top bit stands for a sign
        zero = (codes.min + codes.max + 1) // 2
    least, most = zero + 1 if sign > 0 else codes.min, zero - 1 if sign < 0 else codes.max
    margin, column, draw = (most - least) // 4, (slot.shape[0], 1), slot.source.integers
    values = draw(slot.shape, least + margin, most - margin)
    return values, draw(column, most - margin + 1, most), draw(column, least, least + margin - 1)


def _with_winners(slot: Slot, turn: int, values: Array, top: Array, bottom: Array) -> Array:
    return _put(_put(values, _lanes(slot, turn, rotated=True), bottom), _lanes(slot, turn), top)


@_by_rows
def winners(slot: Slot, turn: int) -> Array:
    """A lone largest and a lone smallest value in each row: among both signs, then below zero, then above."""
    if slot.tensor.dtype.kind != "bool":
        return _with_winners(slot, turn, *_field(slot, (0, -1, 1)[turn]))
    # A lone true or a lone false, then the other way round, and last neither.
    rows = (_row_numbers(slot) + (turn if turn < 2 else slot.source.integer(0, 1))) % 2
    values = np.repeat(rows, slot.shape[1], axis=1)
    return _put(values, _lanes(slot, 0), 1 - rows) if turn < 2 else values


@_by_rows
def tied(slot: Slot, turn: int) -> Array:
    """The largest and the smallest value each stand in a few lanes. In some float rows they are zeros of both signs."""
    values, top, bottom = _field(slot, 0)
    shape = (slot.shape[0], _TIED)
    if slot.tensor.dtype.kind == "float":
        kind, zeros = _row_numbers(slot) % 6, slot.source.choice(shape, np.array([0.0, -0.0]))
        values = np.select([kind == 2, kind == 4], [-np.abs(values), np.abs(values)], values)
        top, bottom = np.where(kind == 2, zeros, top), np.where(kind == 4, zeros, bottom)
    for winner in (bottom, top):
        _put(values, slot.source.integers(shape, 0, slot.shape[1] - 1), winner)
    return values


@_by_rows
def neighbours(slot: Slot, turn: int) -> Array:
    """Five adjacent values of the type, which a narrower one cannot tell apart. The outer two stand alone."""
    steps = _with_winners(slot, turn, slot.source.integers(slot.shape, -1, 1), np.array(2), np.array(-2))
    fmt, upper = storage_format(slot.tensor.dtype), _row_numbers(slot) % 2 == 0
    if isinstance(fmt, Float):
        return np.asarray(fmt.encode(np.where(upper, 1, -1) * (1 + _mantissas(slot) / 4)) + 2 * fmt.u * steps)
    inset = slot.source.integers(upper.shape, 2, (fmt.max - fmt.min) // 4)
    middles = np.where(upper, fmt.max - inset, fmt.min + inset)
    # A wide type may be compared by halves, so in some rows the values cross the top bit of the low half.
    low_half = (1 << 4 * slot.tensor.dtype.storage.itemsize) - 1
    crossing = (_row_numbers(slot) % 4 > 1) & (low_half > 15)
    return np.asarray(np.where(crossing, middles & ~low_half | (low_half + 1) // 2, middles) + steps)


@_by_rows
def level(slot: Slot, turn: int) -> Array:
    """Each row is one value. The type's limits are among them, since a search starts from those."""
    fmt = storage_format(slot.tensor.dtype)
    table = [-fmt.largest, fmt.largest, 0, -1.5] if isinstance(fmt, Float) else [fmt.min, fmt.max, 0, 1]
    return np.repeat(np.array(table)[_row_numbers(slot) % len(table)], slot.shape[1], axis=1)


@_by_rows
def lone_nan(slot: Slot, turn: int) -> Array:
    """NaN in one lane of each row. After the first turn, some rows have a second, and some both infinities."""
    values, shape = np.array(floats.dense(slot)), (slot.shape[0], 1)
    for other in (np.inf, -np.inf, np.nan) if turn else ():
        lanes = slot.source.integers(shape, 0, slot.shape[1] - 1)
        _put(values, lanes, np.where(slot.source.chance(shape, 0.4), other, 1))
    signs = np.where(slot.source.chance(shape, 0.5), 1, -1)
    return _put(values, _lanes(slot, turn), np.copysign(np.nan, signs))


@_by_rows
def infinite(slot: Slot, turn: int) -> Array:
    """Each row is one infinity. After the first turn, one lane is the nearest finite value."""
    fmt, signs = storage_format(slot.tensor.dtype), np.where(_row_numbers(slot) % 2, 1, -1)
    assert isinstance(fmt, Float)
    values = np.repeat(signs * np.inf, slot.shape[1], axis=1)
    return _put(values, _lanes(slot, 0), signs * fmt.largest) if turn else values


@_by_rows
def factors(slot: Slot, turn: int) -> Array:
    """No product of any part of a row leaves the type's range, and yet each factor shows.

    First all are negative, so that any one that is dropped or doubled turns the sign, and a few rows hold a zero.
    Then signs are drawn, and a few factors have all their bits. Last, as many as fit have a magnitude other than 1.
    """
    fmt = format_of(slot.tensor)
    signs = np.where(slot.source.chance(slot.shape, 0.5 if turn else 1), -1, 1)
    if slot.tensor.dtype.kind == "integer":
        live = _whole_factors(slot, turn)
    elif isinstance(fmt, Float) and turn == 2:
        live = _factors_near_one(slot, fmt)
    elif isinstance(fmt, Float) and turn == 1:
        live = _mantissas(slot, _LIVE_FACTORS) / 2.0 ** (np.arange(_LIVE_FACTORS) % 2)
    else:  # a narrow span of results, which leaves a quantized output many steps for each
        live = slot.source.choice((slot.shape[0], 3), np.array([0.625, 0.75, 1.25, 1.5]))
    live = live[:, : slot.shape[1]]
    if not turn:
        live[4::5, 0] = 0
    values = signs * _put(np.ones(slot.shape, live.dtype), _lanes(slot, turn, live.shape[1]), live)
    return np.asarray(values) if slot.tensor.scale is None else fmt.encode(values)


def _whole_factors(slot: Slot, turn: int) -> Array:
    """Small ones; a few odd ones whose product nearly fills the type; or as many twos and threes as fit."""
    rows, length = slot.shape
    bits = code_range(slot.tensor.dtype).max.bit_length()
    if turn == 1:
        count = min(length, 3)
        return slot.source.integers((rows, count), 1 << bits // count - 1, (1 << bits // count) - 1) | 1
    return slot.source.integers((rows, 5 * bits // 8 if turn else 3), 2, 3)


def _factors_near_one(slot: Slot, fmt: Float) -> Array:
    """1 + d and 1 - d / 2, whose logarithms are within d of zero. The d of a row add up to at most `reach`."""
    reach, spacing = min(fmt.max_exponent - 3, 100) * 0.69, 2 * fmt.u
    shape = (slot.shape[0], min(slot.shape[1], int(reach / spacing)))
    most = max(1, int(min(1, reach / shape[1]) / spacing))
    distances = slot.source.integers(shape, (most + 1) // 2, most) * spacing
    # Twice as many fall as rise, so that the product stays moderate.
    return np.where(slot.source.chance(shape, 1 / 3), 1 + distances, 1 - distances / 2)
