"""Buffers with guard bytes on both sides and in the gaps between rows."""

import hashlib
import math

import numpy as np

from opcert.backend.stages import Buffer, Needs
from opcert.run.messages import Damage, Where
from opcert.vocabulary.dtypes import Array
from opcert.vocabulary.graph import Tensor

GUARD_BYTES = 512
# Guards are noise that differs between buffers and runs: an overrun that copies one guard onto another must show.
_NOISE = np.frombuffer(hashlib.shake_128(b"guard").digest(1 << 17), np.uint8)
_NOISE_STARTS = 1 << 15


class Guarded:
    """One tensor's allocation."""

    def __init__(self, tensor: Tensor, needs: Needs) -> None:
        self._name, size = tensor.name, tensor.dtype.storage.itemsize
        *outer, length = tensor.shape or (1,)
        pitch = -(-(length + tensor.row_gap + needs.padding) // needs.pitch_multiple) * needs.pitch_multiple
        strides = [size * pitch * math.prod(outer[axis + 1 :]) for axis in range(len(outer))] + [size]
        self._pitch, self._length = pitch * size, length * size
        self._span = math.prod(outer) * self._pitch

        lead = -(-GUARD_BYTES // needs.alignment) * needs.alignment
        self._start = start = lead + tensor.offset * size
        total = start + self._span + GUARD_BYTES
        block = np.empty(total + needs.alignment, np.uint8)
        skipped = -block.ctypes.data % needs.alignment
        self._memory = memory = block[skipped : skipped + total]
        # Elements are moved as unsigned words, so that no NaN is quieted and no poisoned boolean becomes 1.
        self._rows: Array = np.ndarray((*outer, length + needs.padding), f"u{size}", memory, start, strides)
        self._words = self._rows[..., :length]
        array: Array = np.ndarray(tensor.shape, tensor.dtype.storage, memory, start, strides[: len(tensor.shape)])
        self.buffer = Buffer(array, memory, start, pitch)
        self._filled = memory

    def fill(self, data: bytes | None, turn: int) -> None:
        """Lays fresh guards and these elements, or noise in their place."""
        noise, total = _NOISE[turn * 4099 % _NOISE_STARTS :], self._memory.size
        self._memory[:] = noise[:total] if total <= noise.size else np.resize(noise, total)
        if data is not None:
            self._words[...] = np.frombuffer(data, self._words.dtype).reshape(self._words.shape)
        self._filled = self._memory.copy()

    def elements(self) -> bytes:
        return self._words.tobytes()

    def damage(self, writable: bool) -> Damage | None:
        """The first byte that has changed since `fill`, other than a writable tensor's own."""
        if writable:
            self._as_filled(self._rows)[...] = self._rows
        elif self._rows.shape != self._words.shape:
            padding = (..., slice(self._words.shape[-1], None))
            self._as_filled(self._rows)[padding] = self._rows[padding]
        if self._memory.tobytes() == self._filled.tobytes():
            return None
        byte = int(np.argmax(self._memory != self._filled)) - self._start
        end = max(self._span - self._pitch + self._length, 0)
        if byte >= end:
            return Damage(self._name, Where.AFTER, byte - end)
        where = Where.BEFORE if byte < 0 else Where.GAP if byte % self._pitch >= self._length else Where.INSIDE
        return Damage(self._name, where, byte)

    def _as_filled(self, view: Array) -> Array:
        return np.ndarray(view.shape, view.dtype, self._filled, self._start, view.strides)
