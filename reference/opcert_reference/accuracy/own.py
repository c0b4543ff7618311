"""The rule of an operator that fits no shared one."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from opcert_reference.accuracy.rule import Call, Rule
from opcert_reference.formats import Array
from opcert_reference.interval import Interval


@dataclass(frozen=True)
class Own(Rule):
    """Calls `function(call, *operands, **attributes)`, whose docstring's first paragraph states the bound."""

    function: Callable[..., list[Interval]]
    uncancelled: Callable[..., Array] | None = None
    """For a linear operator that subtracts: the definition with every term added."""
    summed: Callable[..., Array] | None = None
    """For an operator that sums: like the definition, but on operands of ones it counts each result's terms."""
    factors: int = 1
    """How many operands are multiplied in each of those terms."""
    unit: Callable[..., float] | None = None
    """For a quantized sum: from the operands' scales and the attributes, the real value of one unit of the total."""

    allowances = frozenset({"narrow_accumulator", "tf32", "one_pass_variance", "fast_math"})

    def bound(self, call: Call, *operands: Any) -> list[Interval]:
        return self.function(call, *operands, **call.attrs)

    def magnitude(self, call: Call, *magnitudes: Any) -> Array:
        return self.uncancelled(*magnitudes, **call.attrs) if self.uncancelled else super().magnitude(call, *magnitudes)

    def steps(self, call: Call, scales: Sequence[Any]) -> list[float]:
        return [self.unit(*scales, **call.attrs)] if self.unit else super().steps(call, scales)

    @property
    def degree(self) -> int:
        return self.factors

    def taps(self, call: Call, ones: Iterable[Any]) -> int:
        return int(np.max(self.summed(*ones, **call.attrs), initial=1)) if self.summed else 1

    def describe(self) -> str:
        return " ".join((inspect.getdoc(self.function) or "").split("\n\n")[0].split())


@dataclass(frozen=True)
class PartlyMoved(Own):
    """For an operator that moves some elements and computes others. The function says which subnormals may flush."""

    subnormals = "kept"
