"""A launch on its way from nodes to a recipe: what each step reads, computes and writes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import prod
from typing import Any

from opcert.backend import Node, Shape
from opcert_opencl.axes import plain
from opcert_opencl.global_pools import as_reduction
from opcert_opencl.limits import limits
from opcert_opencl.operator import Operand, Operator, Sweep
from opcert_opencl.operators import OPERATORS
from opcert_opencl.variants import PLAIN, Variant


@dataclass(frozen=True, slots=True)
class Work:
    """One operator's share of a launch."""

    op: str
    inputs: Sequence[Operand]
    out: Operand
    parameters: Mapping[str, Any]
    """Attributes too."""
    code: int = 0
    """Which of the operator's codes."""

    @property
    def operands(self) -> list[Operand]:
        return [*self.inputs, self.out]


@dataclass(frozen=True, slots=True)
class Draft:
    extent: Shape
    """There is an item for each coordinate in this shape."""
    works: Sequence[Work]
    """The leading operator, then those fused behind it."""
    team: int = 1
    """The work items that share an item."""
    variant: Variant = PLAIN

    @property
    def leader(self) -> Work:
        return self.works[0]

    @property
    def operator(self) -> Operator:
        return OPERATORS[self.leader.op]

    @property
    def items(self) -> int:
        return prod(self.extent)

    def retiled(self, extent: Sequence[int], team: int = 1, /, **parameters: Any) -> "Draft":
        """With other items, and further parameters for the leading operator."""
        leader = replace(self.leader, parameters={**self.leader.parameters, **parameters})
        return Draft(tuple(extent), [leader, *self.works[1:]], team, self.variant)


def drafts(group: Sequence[Node]) -> Iterator[Draft]:
    """One for each sweep of the leading node that has any items."""
    group = [*as_reduction(group[0]), *group[1:]]
    leading, *following = (OPERATORS[node.op].lower(node).sweeps for node in group)
    tail = [_work(node, only) for node, (only,) in zip(group[1:], following, strict=True)]
    return (Draft(sweep.extent, [_work(group[0], sweep), *tail]) for sweep in leading if prod(sweep.extent))


def _work(node: Node, sweep: Sweep) -> Work:
    parameters = {**node.attrs, **limits(node), **sweep.parameters}
    code = sweep.output % len(OPERATORS[node.op].codes)
    return Work(node.op, sweep.inputs, plain(node.outputs[sweep.output]), parameters, code)
