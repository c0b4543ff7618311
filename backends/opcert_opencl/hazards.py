"""Keeping the inputs that an output in place would destroy too early."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from opcert.backend import Node, Tensor
from opcert_opencl.fusion import Group
from opcert_opencl.operator import present
from opcert_opencl.operators import OPERATORS


def safeguarded(groups: list[Group]) -> list[Group]:
    for tensor in list(_overwritten_early(groups)):
        groups = _reading_a_copy(groups, tensor)
    return groups


def reads(groups: Sequence[Group]) -> dict[str, Tensor]:
    return {tensor.name: tensor for group in groups for node in group for tensor in present(node)}


def _overwritten_early(groups: Sequence[Group]) -> Iterator[Tensor]:
    """Those that a later kernel, or another work item, still needs."""
    for index, group in enumerate(groups):
        if aliases := [out.alias for node in group for out in node.outputs if out.alias]:
            far_readers = [node for node in group if OPERATORS[node.op].reach == "tensor"]
            needed = reads([far_readers, *groups[index + 1 :]])
            yield from (needed[alias] for alias in aliases if alias in needed)


def _reading_a_copy(groups: Sequence[Group], tensor: Tensor) -> list[Group]:
    copy = replace(tensor, name=f"<copy of {tensor.name}>", role="temporary")

    def redirected(node: Node) -> Node:
        return replace(node, inputs=tuple(copy if each == tensor else each for each in node.inputs))

    copying = Node("constant", tensor.dtype.name, (tensor,), (copy,), {})
    return [[copying], *([redirected(node) for node in group] for group in groups)]
