"""Which nodes share a kernel, and why others do not. An answer depends only on the nodes before it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from opcert.backend import Graph, Node, Unsupported
from opcert_opencl.operator import present
from opcert_opencl.operators import OPERATORS
from opcert_opencl.validation import validate

_MAX_POINTERS = 120
"""Keeps a kernel's arguments within the 1,024 bytes that every device accepts."""

Group = list[Node]
"""A leading node and the elementwise nodes that are fused behind it."""


@dataclass(frozen=True, slots=True)
class Answer:
    supported: bool
    fuses: bool
    """Whether the node joins the kernel of the node before it."""
    reason: str = ""
    """Why it is not supported, or else why it does not fuse."""


def ask(so_far: Sequence[Node], node: Node) -> Answer:
    """What the backend would do with `node` after these nodes. It needs no device, and builds nothing."""
    tensors = {each.name: each for one in (*so_far, node) for each in (*present(one), *one.outputs)}
    tensors |= {each.name: replace(each, role="output") for each in node.outputs if each.role == "temporary"}
    # An input that an output will overwrite may be one that no node has read yet.
    tensors |= {name: replace(each, alias=None) for name, each in tensors.items() if each.alias not in tensors}
    try:
        validate(Graph(tuple(tensors.values()), (*so_far, node)))
    except Unsupported as refusal:
        return Answer(False, False, str(refusal))
    reason = _obstacle(cut(so_far)[-1], node) if so_far else "there is no kernel to join yet"
    return Answer(True, not reason, reason)


def cut(nodes: Sequence[Node]) -> list[Group]:
    groups: list[Group] = []
    for node in nodes:
        if groups and not _obstacle(groups[-1], node):
            groups[-1].append(node)
        else:
            groups.append([node])
    return groups


def _obstacle(group: Group, node: Node) -> str:
    leader, shape = group[0], node.outputs[0].shape
    if OPERATORS[node.op].reach != "element":
        return f"{node.op} is not elementwise, so it leads a kernel of its own"
    if len(leader.outputs) > 1:
        return f"{leader.op} has several outputs, so nothing follows it in its kernel"
    if shape != leader.outputs[0].shape:
        return f"the result has shape {shape}, but the kernel of {leader.op} computes {leader.outputs[0].shape}"
    if _pointers([*group, node]) > _MAX_POINTERS:
        return f"the kernel of {leader.op} might then take more than {_MAX_POINTERS} buffers"
    return ""


def _pointers(group: Group) -> int:
    """Any result may have to be stored, and per-channel scales have a buffer of their own."""
    results = {node.outputs[0].name: node.outputs[0] for node in group}
    loaded = [each for node in group for each in present(node) if each.name not in results]
    if OPERATORS[group[0].op].variadic:  # it launches once for each input
        loaded = loaded[len(group[0].inputs) - 1 :]
    return sum(1 + each.dtype.per_channel for each in (*results.values(), *loaded))
