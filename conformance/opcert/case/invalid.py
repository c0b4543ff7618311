"""Turns a valid graph into its invalid twin."""

from collections.abc import Mapping
from dataclasses import replace

from opcert.case.builder import relinked
from opcert.spec import parameters
from opcert.spec.groups import Change
from opcert.spec.operator import Spec
from opcert.vocabulary.graph import Graph, Node, Tensor


def changed(spec: Spec, graph: Graph, change: Change) -> Graph:
    tensors = {
        each.name: replace(
            each,
            shape=change.values.get(each.name, each.shape),
            dtype=change.types.get(each.name, each.dtype),
            role=change.roles.get(each.name, each.role),
        )
        for each in graph.tensors
    }
    if "alias" in change.values:
        last = graph.nodes[-1].outputs[0].name
        tensors[last] = replace(tensors[last], alias=change.values["alias"])
    pairs = zip(graph.nodes, spec.steps, strict=True)
    nodes = (_node(node, spec.prefix(step), tensors, change) for node, (step, _) in pairs)
    return Graph(tuple(tensors.values()), tuple(nodes))


def _node(node: Node, prefix: str, tensors: Mapping[str, Tensor], change: Change) -> Node:
    node = relinked(node, tensors)
    if names := change.reads.get(node.outputs[0].name):
        if absent := [name for name in names if name not in tensors]:
            raise ValueError(f"the valid graph has no tensor {absent[0]}")
        node = replace(node, inputs=tuple(tensors[name] for name in names))
    attrs = {
        name: parameters.as_passed(change.values[prefix + name])
        for name in node.attrs
        if prefix + name in change.values
    }
    return replace(node, attrs={**node.attrs, **attrs}, changed=node.changed | attrs.keys())
