"""What is known about one case on one backend."""

from dataclasses import dataclass
from typing import Literal

from opcert.case.plans import Severity

Failure = Literal["wrong", "memory", "error", "crash", "timeout", "accepted_invalid"]
Verdict = Literal["pass", "unsupported", "rejected", "not_run"] | Failure
FAILURES: tuple[Failure, ...] = ("crash", "timeout", "memory", "error", "wrong", "accepted_invalid")
"""Worst first."""


@dataclass(frozen=True, slots=True)
class Element:
    """One wrong element. Values are text, since JSON has no NaN; quantized ones are codes."""

    index: tuple[int, ...]
    seen: str
    accepted: str
    inputs: str = ""
    """For an elementwise operator, the operands at this index."""


@dataclass(frozen=True, slots=True)
class Finding:
    verdict: Verdict
    reason: str = ""
    inputs: Severity | None = None
    """The mildest kind of input on which the case is wrong."""
    elements: tuple[Element, ...] = ()
    tensors: tuple[str, ...] = ()
    """For a failure, a line on each tensor."""
    allowances: tuple[str, ...] = ()
    """Those that a pass needed."""
    would_pass_with: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    unobserved: bool = False
    """The runtime worked in its own buffers, so memory faults could not show."""
    kernels: int | None = None
    auxiliary_bytes: int | None = None
    only_after_earlier_cases: bool = False
    output: str = ""
    """The end of what the backend printed during a failure."""

    @property
    def failed(self) -> bool:
        return self.verdict in FAILURES
