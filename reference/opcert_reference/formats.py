"""Number formats: how stored values stand for real ones."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


@dataclass(frozen=True)
class Float:
    """A binary floating-point format."""

    precision: int
    """Significant bits, the hidden one included."""
    max_exponent: int
    native: type[np.floating[Any]] | None = None

    @cached_property
    def u(self) -> float:
        """The largest relative error of one rounding: half of epsilon."""
        return 2.0**-self.precision

    @cached_property
    def tiny(self) -> float:
        """The smallest normal number."""
        return 2.0 ** (1 - self.max_exponent)

    @cached_property
    def largest(self) -> float:
        return (2 - 2 * self.u) * 2.0**self.max_exponent

    def ulp(self, real: Array) -> Array:
        """The spacing of this format's numbers around each value."""
        _, exponent = np.frexp(np.maximum(np.abs(real), self.tiny))
        return np.asarray(np.ldexp(self.u, exponent))

    def subnormal(self, real: Array) -> Array:
        return np.asarray((np.abs(real) < self.tiny) & (real != 0))

    def decode(self, stored: Array) -> Array:
        return stored.astype(np.float64)

    def encode(self, real: Array) -> Array:
        """The nearest number of this format, ties to even, as float64."""
        if self.native:
            return real.astype(self.native).astype(np.float64)
        spacing = self.ulp(real)
        rounded = np.rint(real / spacing) * spacing
        return np.where(np.abs(rounded) > self.largest, rounded * np.inf, rounded)


F32 = Float(24, 127, np.float32)
F16 = Float(11, 15, np.float16)
BF16 = Float(8, 127)


@dataclass(frozen=True)
class Integer:
    """Whole numbers between two limits. A boolean is `Integer(0, 1)`."""

    min: int
    max: int

    def decode(self, stored: Array) -> Array:
        return stored.astype(np.int64)

    def encode(self, whole: Array) -> Array:
        """Wraps into the range."""
        whole, mask = whole.astype(np.int64), self.max - self.min
        return np.asarray(whole if mask >> 63 else (whole - self.min & mask) + self.min)

    def saturate(self, whole: Array) -> Array:
        return clip(whole, self.min, self.max)


BOOL = Integer(0, 1)


@dataclass(frozen=True)
class Quantized:
    """real = scale * (code - zero_point). An array of scales broadcasts against the tensor."""

    min: int
    max: int
    scale: float | Array
    zero_point: int

    def decode(self, stored: Array) -> Array:
        return np.asarray((stored.astype(np.float64) - self.zero_point) * self.scale)

    def encode(self, real: Array) -> Array:
        return self.saturate(np.rint(real / self.scale) + self.zero_point)

    def saturate(self, codes: Array) -> Array:
        return clip(codes, self.min, self.max)


Format = Float | Integer | Quantized


def clip(values: Array | float, low: Array | float, high: Array | float) -> Array:
    """`np.clip` without its overhead, which is most of the cost on small tensors. NaN stays NaN."""
    return np.asarray(np.minimum(np.maximum(values, low), high))
