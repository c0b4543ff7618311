"""Tensors, nodes and graphs: what a backend is asked to compute."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from opcert.vocabulary.dtypes import Array, DType

Shape = tuple[int, ...]
Role = Literal["input", "constant", "output", "temporary"]


@dataclass(frozen=True, slots=True)
class Tensor:
    """A tensor's description, without its values. Shapes are in NumPy's order."""

    name: str
    shape: Shape
    dtype: DType
    role: Role
    scale: float | tuple[float, ...] | None = None
    """real = scale * (code - zero_point). A tuple runs along `channel_axis`; None if not quantized."""
    zero_point: int = 0
    channel_axis: int | None = None
    row_gap: int = 0
    """Unused elements after each run along the last axis."""
    offset: int = 0
    """Elements between an aligned address and the first element."""
    alias: str | None = None
    """For an output computed in place, the input whose memory it shares."""

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def nbytes(self) -> int:
        """The bytes of the elements alone, without gaps."""
        return self.size * self.dtype.storage.itemsize

    @property
    def dense(self) -> bool:
        """Whether the elements are contiguous and start on an aligned address."""
        return not (self.row_gap or self.offset)


@dataclass(frozen=True, slots=True)
class Node:
    """One use of an operator."""

    op: str
    types: str
    """The signature's label, as in a case's id: `F32`, `F32-to-S32`."""
    inputs: tuple[Tensor | None, ...]
    """In the spec's order; an absent optional input is None."""
    outputs: tuple[Tensor, ...]
    attrs: Mapping[str, Any]
    """Every attribute: a bool, int, float, str or tuple of ints."""
    changed: frozenset[str] = frozenset()
    """The attributes that are away from their default, or have none."""

    @property
    def tensors(self) -> list[Tensor]:
        """The inputs that are present, then the outputs."""
        return [each for each in (*self.inputs, *self.outputs) if each]

    @property
    def quantized(self) -> bool:
        return any(each.scale is not None for each in self.tensors)


@dataclass(frozen=True, slots=True)
class Graph:
    """Nodes in an order in which they can run. A single operator is a graph of one node."""

    tensors: tuple[Tensor, ...]
    nodes: tuple[Node, ...]
    constants: Mapping[str, Array] = field(default_factory=dict)
    """The constants' values by name. Empty in `check`, filled in `compile`."""

    def with_role(self, *roles: Role) -> list[Tensor]:
        return [tensor for tensor in self.tensors if tensor.role in roles]

    @property
    def inputs(self) -> list[Tensor]:
        return self.with_role("input")

    @property
    def outputs(self) -> list[Tensor]:
        return self.with_role("output")

    @property
    def in_place(self) -> bool:
        return any(tensor.alias for tensor in self.tensors)

    @property
    def dense(self) -> bool:
        return all(tensor.dense for tensor in self.tensors)

    @property
    def flaw(self) -> str | None:
        """What is wrong with the way that the nodes are connected, whatever their operators."""
        known = {tensor.name for tensor in self.with_role("input", "constant")}
        for node in self.nodes:
            for tensor in node.inputs:
                if tensor and tensor.name not in known:
                    return f"{tensor.name} is read before it is computed"
            for tensor in node.outputs:
                if tensor.name in known:
                    return f"{tensor.name} has a value already"
                known.add(tensor.name)
        for tensor in self.outputs:
            if tensor.name not in known:
                return f"{tensor.name} is never computed"
        return None if self.outputs else "the graph has no output"
