"""The four stages of a backend: check, compile, bind and run."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType

from opcert.backend.description import Description
from opcert.vocabulary.dtypes import Array
from opcert.vocabulary.graph import Graph, Shape


class Unsupported(Exception):
    """Raised by `Backend.check` to decline a graph. The message is the reason that the matrix shows."""


class Unusable(Exception):
    """Raised while a backend is created, if it cannot work on this machine."""

    def __init__(self, reason: str, remedy: str = "", options: Sequence[str] = ()) -> None:
        super().__init__(reason)
        self.remedy = remedy
        """The command that mends it."""
        self.options = options
        """As in `Description.options`."""


@dataclass(frozen=True, slots=True)
class Buffer:
    """A tensor's memory. An output computed in place has the very `Buffer` of its input."""

    array: Array
    """The tensor, as a view into `memory`."""
    memory: Array
    """The whole allocation as bytes, guards included. A device backend moves all of it, both ways."""
    start: int
    """The byte in `memory` at which the first element lies."""
    pitch: int
    """Elements from the start of one run along the last axis to the start of the next."""


@dataclass(frozen=True, slots=True)
class Needs:
    """What a workload asks of one tensor's memory."""

    alignment: int = 64
    """The first element's address, less `Tensor.offset`, is a multiple of this many bytes."""
    pitch_multiple: int = 1
    """The pitch is rounded up to a multiple of this many elements."""
    padding: int = 0
    """Elements after each row that the workload may overwrite."""

    def __post_init__(self) -> None:
        for value, least in ((self.alignment, 1), (self.pitch_multiple, 1), (self.padding, 0)):
            if operator.index(value) < least:
                raise ValueError(f"{self} cannot be met")


@dataclass(frozen=True, slots=True)
class Inferred:
    """An output's shape, and the name of its NumPy storage type, as the runtime worked them out."""

    shape: Shape
    storage: str = ""


class Workload(ABC):
    """A compiled graph. The engine reads `needs` before `bind`, and the other attributes after `run`."""

    needs: Mapping[str, Needs] = MappingProxyType({})
    inferred: Mapping[str, Inferred] = MappingProxyType({})
    notes: Sequence[str] = ()
    """Detours, such as "F16 computed in F32"."""
    observed: bool = True
    """False if the runtime works in buffers of its own, so that the guards prove nothing."""
    kernels: int | None = None
    auxiliary_bytes: int | None = None

    @abstractmethod
    def bind(self, buffers: Mapping[str, Buffer]) -> None:
        """Takes the memory of every input and output, which holds no values yet. May be called again."""

    @abstractmethod
    def run(self) -> None:
        """Computes the outputs from what the inputs hold now. May be called again."""


class Backend(ABC):
    """An implementation of some operators."""

    description: Description

    @abstractmethod
    def check(self, graph: Graph) -> None:
        """Claims the graph by returning, or raises `Unsupported`."""

    @abstractmethod
    def compile(self, graph: Graph) -> Workload:
        """Prepares a graph that `check` claimed. `graph.constants` holds the constants' values."""
