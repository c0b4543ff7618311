"""Random numbers that are the same on every machine."""

import hashlib
import math
from dataclasses import dataclass

import numpy as np

from opcert.vocabulary.dtypes import Array
from opcert.vocabulary.graph import Shape, Tensor


class Source:
    """Raw PCG64 words, put through integer arithmetic only: NumPy's distributions vary by version."""

    def __init__(self, case_id: str, seed: int) -> None:
        self._generator = np.random.PCG64(int.from_bytes(hashlib.sha256(f"{seed}/{case_id}".encode()).digest()[:16]))

    def words(self, shape: Shape) -> Array:
        return np.asarray(self._generator.random_raw(math.prod(shape))).reshape(shape)

    def integers(self, shape: Shape, least: int, most: int) -> Array:
        words, count = self.words(shape), most - least + 1
        return np.asarray((words if count >> 64 else words % count).astype(np.int64) + least)

    def integer(self, least: int, most: int) -> int:
        return least + int(self._generator.random_raw()) % (most - least + 1)

    def chance(self, shape: Shape, share: float) -> Array:
        return np.asarray(self.words(shape) >> 40 < int(share * (1 << 24)))

    def choice(self, shape: Shape, table: Array) -> Array:
        return np.asarray(table[self.integers(shape, 0, len(table) - 1)])


@dataclass(frozen=True, slots=True)
class Terms:
    """What an operator sums into one result."""

    taps: int
    """The most terms."""
    headroom: int | None
    """The largest magnitude that an integer operand may have, if the total limits it."""
    axes: tuple[int, ...]
    """The axes along which they lie: those that the attribute `axes` or `axis` names, or else the last."""


@dataclass(frozen=True, slots=True)
class Slot:
    """A tensor that needs values, and its part in the graph."""

    tensor: Tensor
    source: Source
    part: str
    position: int
    """Among the `operands` tensors that the stimulus is aimed at."""
    operands: int
    terms: Terms
    previous: Array | None
    """Its values in the stimulus before."""

    @property
    def shape(self) -> Shape:
        return self.tensor.shape

    @property
    def taps(self) -> int:
        return self.terms.taps

    @property
    def ramp(self) -> Array:
        """From -1 up to 1, in the order of the elements."""
        return np.asarray(2 * np.arange(self.tensor.size) / max(self.tensor.size, 1) - 1).reshape(self.shape)

    def agreeing(self, table: Array) -> Array:
        """Values from a short table. All operands end on its last, so that even the smallest meet as equals."""
        values = np.array(self.source.choice(self.shape, table))
        values.reshape(-1)[-1:] = table[-1]
        return values

    def crossed(self, table: Array) -> Array:
        """Values from a table. Operands that are large enough meet in every combination."""
        size, count = self.tensor.size, len(table)
        if size >= count**self.operands:
            return np.asarray(table[np.arange(size) // count**self.position % count].reshape(self.shape))
        order = np.argsort(self.source.words((count,)), kind="stable")
        return np.resize(table[order], self.shape)
