"""Turns a valid graph into its invalid twin."""

from dataclasses import replace
from typing import Any

from opcert.case.builder import relinked
from opcert.spec import parameters
from opcert.spec.groups import Change
from opcert.vocabulary.graph import Graph


def changed(graph: Graph, change: Change) -> Graph:
    (node,) = graph.nodes
    tensors = {}
    for tensor in graph.tensors:
        fields: dict[str, Any] = {"shape": change.values.get(tensor.name, tensor.shape)}
        if tensor.name in change.types:
            fields.update(dtype=change.types[tensor.name])
        if tensor is node.outputs[0] and "alias" in change.values:
            fields.update(alias=change.values["alias"])
        tensors[tensor.name] = replace(tensor, **fields)
    attrs = {name: parameters.as_passed(value) for name, value in change.values.items() if name in node.attrs}
    node = replace(relinked(node, tensors), attrs={**node.attrs, **attrs}, changed=node.changed | attrs.keys())
    return Graph(tuple(tensors.values()), (node,))
