"""What the engine and a backend's process say to each other."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum

from opcert.backend.stages import Inferred
from opcert.vocabulary.graph import Graph, Tensor


class Status(IntEnum):
    OK = 0
    DECLINED = 1
    RAISED = 2


@dataclass(frozen=True, slots=True)
class Claim:
    status: Status
    reason: str = ""


class Action(IntEnum):
    """What precedes a run. Each includes those after it."""

    COMPILE = 0
    BIND = 1
    """New buffers."""
    REFILL = 2
    """New data in the same buffers."""


@dataclass(frozen=True, slots=True)
class Step:
    action: Action
    data: Mapping[str, bytes]
    """The elements, without gaps, of each tensor that has memory of its own. An output's are its poison."""


@dataclass(frozen=True, slots=True)
class Job:
    graph: Graph
    steps: Sequence[Step]


class Where(IntEnum):
    BEFORE = 0
    AFTER = 1
    GAP = 2
    INSIDE = 3
    REPLACED = 4
    """In a buffer that a later bind or compile has replaced."""


@dataclass(frozen=True, slots=True)
class Damage:
    """The first byte of a buffer that changed, although it had to stay."""

    tensor: str
    where: Where
    byte: int
    """Counted from the first element; for AFTER, from the end of the last."""


@dataclass(frozen=True, slots=True)
class Run:
    outputs: Mapping[str, bytes]
    damage: Sequence[Damage]


@dataclass(frozen=True, slots=True)
class Outcome:
    """A job's runs, or the error that ended it."""

    error: str | None = None
    runs: Sequence[Run] = ()
    inferred: Mapping[str, Inferred] = field(default_factory=dict)
    notes: Sequence[str] = ()
    observed: bool = True
    kernels: int | None = None
    auxiliary_bytes: int | None = None


def with_memory(graph: Graph) -> list[Tensor]:
    """The tensors for which the engine provides an allocation of their own."""
    return [tensor for tensor in graph.tensors if tensor.role != "temporary" and not tensor.alias]
