"""A launch on its way from nodes to a recipe: what each step reads, computes and writes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import prod
from typing import Any

from opcert.backend import Node, Shape
from opcert_opencl.axes import plain
from opcert_opencl.limits import limits
from opcert_opencl.operator import Operand, Operator, Sweep, present
from opcert_opencl.operators import OPERATORS
from opcert_opencl.variants import PLAIN, Variant

GLOBAL_POOLS = {
    f"{kind}_pool{axes}d": f"reduce_{op}" for kind, op in (("max", "max"), ("avg", "mean")) for axes in "23"
}
_LARGE_WINDOW = 49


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
    group = [_as_reduction(group[0]), *group[1:]]
    leading, *following = (OPERATORS[node.op].lower(node).sweeps for node in group)
    tail = [_work(node, only) for node, (only,) in zip(group[1:], following, strict=True)]
    return (Draft(sweep.extent, [_work(group[0], sweep), *tail]) for sweep in leading if prod(sweep.extent))


def _as_reduction(node: Node) -> Node:
    """A pool with one large window over all of its input has too few outputs for a work item each."""
    attrs, op = node.attrs, GLOBAL_POOLS.get(node.op)
    if not op or prod(attrs["kernel"]) <= _LARGE_WINDOW or any(attrs["pads"]) or attrs["activation"] != "none":
        return node
    axes = tuple(axis for axis, letter in enumerate(attrs["layout"]) if letter in "DHW")
    whole = attrs["kernel"] == tuple(present(node)[0].shape[axis] for axis in axes)
    return replace(node, op=op, attrs={"axes": axes, "keep_dims": True}) if whole else node


def _work(node: Node, sweep: Sweep) -> Work:
    parameters = {**node.attrs, **limits(node), **sweep.parameters}
    code = sweep.output % len(OPERATORS[node.op].codes)
    return Work(node.op, sweep.inputs, plain(node.outputs[sweep.output]), parameters, code)
