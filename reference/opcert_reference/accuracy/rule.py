"""What an accuracy rule is given, and what it answers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

import numpy as np

from opcert_reference.formats import F32, Array, Float, Format, Quantized
from opcert_reference.interval import Interval

QUANTIZED_SLACK = 2.0**-22
"""The share of its terms' magnitudes by which F32 arithmetic may move a quantized result."""
FAST_MATH = 2.0**-11


@dataclass(frozen=True, slots=True)
class Call:
    """One use of an operator, as a rule sees it."""

    f: Callable[..., Array]
    """The definition, with its attributes bound."""
    attrs: Mapping[str, Any]
    inputs: Sequence[Format | None]
    out: Format
    index: int = 0
    """Which output `f` gives."""
    allowances: frozenset[str] = frozenset()

    @property
    def work(self) -> Float:
        """The narrowest format to which an intermediate may be rounded."""
        return self.out if isinstance(self.out, Float) else F32

    @property
    def accumulator(self) -> Float:
        return self.work if "narrow_accumulator" in self.allowances else F32

    @property
    def fast_math(self) -> float:
        """The further relative error that the allowance of this name permits a transcendental function, or 0."""
        return FAST_MATH * ("fast_math" in self.allowances)

    @property
    def quantized(self) -> bool:
        return isinstance(self.out, Quantized)


class Rule(ABC):
    """Turns a definition into the real values that a result may have before it is stored."""

    operands: ClassVar[int | None] = None
    """How many the rule takes, if not any number."""
    subnormals: ClassVar[Literal["kept", "union", "hull"]] = "union"
    """Whether a subnormal operand must be kept, or may be zero, or may be anything from itself to zero."""
    allowances: ClassVar[frozenset[str]] = frozenset()
    """The allowances that can change this rule's answer."""

    @abstractmethod
    def bound(self, call: Call, *operands: Any) -> list[Interval]:
        """The union of intervals for operands that are each an `Interval`, or None if absent."""

    @abstractmethod
    def describe(self) -> str:
        """The bound in a sentence or two, for the manual."""

    def magnitude(self, call: Call, *magnitudes: Any) -> Array:
        """The result if no terms cancelled."""
        return np.abs(call.f(*magnitudes))

    def joined(self, call: Call, addend: Interval, *operands: Any) -> Array | float:
        """The error of a float result if a later addend becomes a term of its sum, or 0 if it has no such sum."""
        return 0.0

    def steps(self, call: Call, scales: Sequence[Any]) -> list[float]:
        """The real value of one unit of each integer that a quantized kernel rescales to its output."""
        return list(scales)

    def divisors(self, call: Call, *operands: Any) -> list[float]:
        """The counts that a quantized kernel may fold into its multiplier."""
        return [1.0]

    @property
    def degree(self) -> int:
        """How many operands are multiplied in a term of the sum."""
        return 1

    def taps(self, call: Call, ones: Iterable[Any]) -> int:
        """The most terms that are summed into one result. `ones` stands for the operands."""
        return 1


def roundings(count: Array | float, u: float) -> Array:
    """(1 + u)^count - 1: the relative error of so many roundings."""
    return np.asarray(np.expm1(count * np.log1p(u)))
