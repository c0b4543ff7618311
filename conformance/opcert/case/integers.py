"""Ways to fill an integer tensor, or a quantized one with codes."""

import math

import numpy as np

from opcert.case.evaluation import code_range, format_of
from opcert.case.source import Slot
from opcert.vocabulary.dtypes import Array


def _ends(slot: Slot) -> tuple[int, int]:
    """Symmetric weights leave out the least code, as converters do. A sum's terms leave room for its total."""
    dtype = slot.tensor.dtype
    codes = code_range(dtype)
    if dtype.kind == "integer" and (room := slot.terms.headroom) is not None:
        return max(codes.min, -room), min(codes.max, room)
    return codes.min + (dtype.symmetric and slot.part == "weights"), codes.max


def uniform(slot: Slot) -> Array:
    tensor = slot.tensor
    if slot.part == "bias":
        most = 4096 * math.isqrt(slot.taps) * _finer(slot)
        return _evened(slot, slot.source.integers(slot.shape, -most, most))
    codes = slot.source.integers(slot.shape, *_ends(slot))
    return _evened(slot, codes) if tensor.dtype.per_channel else codes


def biased(slot: Slot) -> Array:
    """A bias so large that it decides the result."""
    if slot.part != "bias":
        return uniform(slot)
    return _evened(slot, slot.source.integers(slot.shape, -(1 << 30), 1 << 30) * _finer(slot))


def _finer(slot: Slot) -> int:
    """An S64 bias stands beside 16-bit codes, whose steps are so many times finer."""
    return 256 if slot.tensor.dtype.name == "S64" else 1


def _evened(slot: Slot, codes: Array) -> Array:
    """Channels with large scales get smaller codes, so that the others still span many output steps."""
    if not isinstance(slot.tensor.scale, tuple) or not codes.size:
        return codes
    scales = format_of(slot.tensor).scale  # type: ignore[union-attr]
    return np.asarray(np.rint(codes * np.sqrt(np.min(scales) / scales)))


def moderate(slot: Slot) -> Array:
    """No product of two overflows. Magnitudes vary, so that quotients are not all 0 or 1."""
    least, most = _ends(slot)
    reach = max(1, math.isqrt(most))
    values = slot.source.integers(slot.shape, max(least, -reach), reach)
    if reach > 15:
        return np.asarray(values >> slot.source.integers(slot.shape, 0, reach.bit_length() // 2))
    # Among so few values operands would often tie, and a tie hides which of them a kernel chose.
    return np.asarray(values & ~1 | slot.position % 2) if slot.operands > 1 and reach > 1 else values


def small(slot: Slot) -> Array:
    """No sum, difference or product of two overflows, and results fall on every side of an activation's limits."""
    signed = _ends(slot)[0] < 0
    return slot.source.integers(slot.shape, *(-7, 7) if signed else (0, 2) if slot.position else (2, 9))


def wide(slot: Slot) -> Array:
    """The whole range, with a share of smaller values."""
    values = slot.source.integers(slot.shape, *_ends(slot))
    shifts = slot.source.integers(slot.shape, -16, 8 * slot.tensor.dtype.storage.itemsize - 4)
    return values if slot.tensor.dtype.kind == "bool" else np.asarray(values >> np.maximum(shifts, 0))


def close(slot: Slot) -> Array:
    """Few values, two of them neighbours that F32 cannot tell apart, and two on either side of a sign bit."""
    least, most = _ends(slot)
    return slot.agreeing(np.array([least, most // 2, most // 2, most // 2 + 1]))


def close_codes(slot: Slot) -> Array:
    return format_of(slot.tensor).encode(slot.agreeing(np.array([-1, 0.75, 0.5, 0.5, 0])))


def mirrored(slot: Slot) -> Array:
    """The stimulus before, upside down: a lone operand about its zero point."""
    assert slot.previous is not None
    least, most = _ends(slot)
    before = slot.previous.astype(np.int64)
    if slot.tensor.scale is None:
        return np.asarray(least + most - before if least or most == 1 else math.isqrt(most) - before)
    if slot.operands > 1:
        return np.asarray(least + most - before)
    return np.clip(2 * slot.tensor.zero_point - 1 - before, least, most)


def high(slot: Slot) -> Array:
    most = _ends(slot)[1]
    return slot.source.integers(slot.shape, most - 3, most) if slot.part != "bias" else uniform(slot)


def low(slot: Slot) -> Array:
    least = _ends(slot)[0]
    return slot.source.integers(slot.shape, least, least + 3) if slot.part != "bias" else uniform(slot)


def loud(slot: Slot) -> Array:
    return np.where(slot.source.chance(slot.shape, 0.5), high(slot), low(slot))


def negative(slot: Slot) -> Array:
    """Below the zero point, where there are such codes."""
    least, _ = _ends(slot)
    return slot.source.integers(slot.shape, least, max(slot.tensor.zero_point - 1, least + 31))


def peaked(slot: Slot) -> Array:
    least, most = _ends(slot)
    floor = slot.source.integers(slot.shape, least, least + (most - least) // 8)
    return np.where(slot.source.chance(slot.shape, 1 / 128), slot.source.integers(slot.shape, most // 2, most), floor)


def drifting(slot: Slot, direction: int) -> Array:
    least, most = _ends(slot)
    ramp = (direction * slot.ramp * ((most - least) * 3 // 8)).astype(np.int64)
    return np.asarray((least + most) // 2 + ramp + slot.source.integers(slot.shape, -2, 2))


def flat(slot: Slot) -> Array:
    return np.full(slot.shape, slot.source.integer(*_ends(slot)))


def limits(slot: Slot) -> Array:
    """Values on either side of zero, of the zero point, and of each narrower type's limits."""
    least, most = _ends(slot)
    edges = [1 << bits for bits in (7, 8, 15, 16, 24, 30, 31, 32, 53, 62)]
    near = [least, most, 0, slot.tensor.zero_point, *edges, *(-each for each in edges)]
    values = {each + step for each in near for step in (-1, 0, 1)} | {2, -2, 3, -3, 7, -7, 182, 46341, -46341}
    return slot.crossed(np.array(sorted(each for each in values if least <= each <= most)))


def every(slot: Slot) -> Array:
    """Every value of a type of up to 16 bits."""
    least, most = _ends(slot)
    return slot.crossed(np.arange(least, most + 1)) if most - least < 1 << 16 else wide(slot)
