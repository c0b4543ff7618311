"""Cutting a valid graph into launches."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import prod
from typing import Any

from opcert.backend import Graph, Node, Tensor
from opcert_opencl.axes import padded_shape, plain
from opcert_opencl.limits import limits
from opcert_opencl.operator import Sweep, present
from opcert_opencl.operators import OPERATORS
from opcert_opencl.recipe import Recipe, Step

_MAX_TENSORS = 10
"""Keeps a kernel's arguments within the 1,024 bytes that every device accepts."""

Group = list[Node]
"""A leading node and the elementwise nodes that are fused behind it."""


@dataclass(frozen=True, slots=True)
class Launch:
    recipe: Recipe
    items: int
    values: Sequence[Mapping[str, Any]]
    """For each step, its operands and parameters by name."""


def plan(graph: Graph) -> list[Launch]:
    groups = _cut(graph.nodes)
    for tensor in list(_overwritten_early(groups)):
        groups = _reading_a_copy(groups, tensor)
    return [launch for index, group in enumerate(groups) for launch in _launches(group, _reads(groups[index + 1 :]))]


def _cut(nodes: Sequence[Node]) -> list[Group]:
    groups: list[Group] = []
    for node in nodes:
        if groups and _can_follow(groups[-1], node):
            groups[-1].append(node)
        else:
            groups.append([node])
    return groups


def _can_follow(group: Group, node: Node) -> bool:
    if OPERATORS[node.op].reach != "element" or [each.shape for each in group[0].outputs] != [node.outputs[0].shape]:
        return False
    computed = [each.outputs[0].name for each in (*group, node)]
    loaded = [tensor for each in (*group, node) for tensor in present(each) if tensor.name not in computed]
    return len(computed) + len(loaded) <= _MAX_TENSORS


def _reads(groups: Sequence[Group]) -> dict[str, Tensor]:
    return {tensor.name: tensor for group in groups for node in group for tensor in present(node)}


def _overwritten_early(groups: Sequence[Group]) -> Iterator[Tensor]:
    """The inputs that an in-place output would destroy while a later kernel, or another work item, needs them."""
    for index, group in enumerate(groups):
        if aliases := [out.alias for node in group for out in node.outputs if out.alias]:
            far_readers = [node for node in group if OPERATORS[node.op].reach == "tensor"]
            needed = _reads([far_readers, *groups[index + 1 :]])
            yield from (needed[alias] for alias in aliases if alias in needed)


def _reading_a_copy(groups: Sequence[Group], tensor: Tensor) -> list[Group]:
    copy = replace(tensor, name=f"<copy of {tensor.name}>", role="temporary")

    def redirected(node: Node) -> Node:
        return replace(node, inputs=tuple(copy if each == tensor else each for each in node.inputs))

    copying = Node("constant", tensor.dtype.name, (tensor,), (copy,), {})
    return [[copying], *([redirected(node) for node in group] for group in groups)]


def _launches(group: Group, read_later: Mapping[str, Tensor]) -> Iterator[Launch]:
    leading, *following = (OPERATORS[node.op].lower(node).sweeps for node in group)
    for sweep in leading:
        if items := prod(sweep.extent):
            sweeps = [sweep, *(only for (only,) in following)]
            values = [_values(node, each) for node, each in zip(group, sweeps, strict=True)]
            values[0].update(items=items, extent=padded_shape(sweep.extent))
            yield Launch(_recipe(group, sweeps, read_later), items, values)


def _recipe(group: Group, sweeps: Sequence[Sweep], read_later: Mapping[str, Tensor]) -> Recipe:
    computed = {node.outputs[0].name: index for index, node in enumerate(group)}
    steps = []
    for node, sweep in zip(group, sweeps, strict=True):
        out, code = node.outputs[sweep.output], sweep.output % len(OPERATORS[node.op].codes)
        inputs = tuple(computed.get(operand.tensor.name, operand.tensor.dtype) for operand in sweep.inputs)
        steps.append(Step(node.op, inputs, out.dtype, out.role == "output" or out.name in read_later, code))
    return tuple(steps)


def _values(node: Node, sweep: Sweep) -> dict[str, Any]:
    operands = dict(zip(OPERATORS[node.op].inputs, sweep.inputs, strict=True), out=plain(node.outputs[sweep.output]))
    return {**node.attrs, **limits(node), **sweep.parameters, **operands}
