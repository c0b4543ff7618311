"""The claim: whether a graph is valid, and within this backend's means."""

import math

from opcert.backend import Graph, Node, Tensor, Unsupported
from opcert_opencl.attributes import NUMBER
from opcert_opencl.operator import MAX_RANK, Operator, require
from opcert_opencl.operators import OPERATORS

MAX_ELEMENTS = 2**31 - 2**20
"""Kernels index with an int, which must also reach past the guards and the last work group."""


def validate(graph: Graph) -> None:
    """Raises `Unsupported` with the first reason to refuse the graph."""
    for tensor in graph.tensors:
        _check_tensor(tensor)
    _check_aliases(graph)
    if flaw := graph.flaw:
        raise Unsupported(flaw)
    for node in graph.nodes:
        require(node.op in OPERATORS, f"no kernel for {node.op}")
        try:
            _check_node(node, OPERATORS[node.op])
        except Unsupported as refusal:
            raise Unsupported(f"{node.op}: {refusal}") from None


def _check_tensor(tensor: Tensor) -> None:
    name, shape = tensor.name, tensor.shape
    require(len(shape) <= MAX_RANK, f"{name} has more than {MAX_RANK} axes")
    span = tensor.offset + tensor.size + math.prod(shape[:-1]) * tensor.row_gap
    require(span <= MAX_ELEMENTS, f"{name} is too large for 32-bit indices")
    if tensor.dtype.kind != "quantized":
        return
    scales = tensor.scale if isinstance(tensor.scale, tuple) else (tensor.scale,)
    require(all(scale and 0 < scale < math.inf for scale in scales), f"{name} needs a positive scale")
    if tensor.dtype.per_channel:
        axis = tensor.channel_axis
        fits = isinstance(tensor.scale, tuple) and axis is not None and shape[axis:][:1] == (len(scales),)
        require(fits, f"{name} needs a scale for each channel")
    else:
        require(not isinstance(tensor.scale, tuple), f"{name} takes one scale")


def _check_aliases(graph: Graph) -> None:
    free = {tensor.name: tensor for tensor in graph.inputs}
    for out in graph.outputs:
        if out.alias:
            require(out.alias in free, f"{out.name} needs an input of its own to overwrite, not {out.alias}")
            shared = free.pop(out.alias)
            fits = (shared.shape, shared.dtype) == (out.shape, out.dtype)
            require(fits, f"{out.name} cannot overwrite {out.alias}, which has another shape or type")


def _check_node(node: Node, operator: Operator) -> None:
    require(node.outputs, "there is no output")
    _check_arity(node, operator)
    _check_attributes(node, operator)
    lowering = operator.lower(node)
    count = len(node.outputs)
    require(len(lowering.shapes) == count, f"there are {count} outputs, not {len(lowering.shapes)}")
    for sweep in lowering.sweeps:
        types = (*(operand.tensor.dtype.name for operand in sweep.inputs), node.outputs[sweep.output].dtype.name)
        require(types in operator.signatures, f"no kernel for {'+'.join(types[:-1]) or 'nothing'} to {types[-1]}")
    for shape, out in zip(lowering.shapes, node.outputs, strict=True):
        require(shape == out.shape, f"the result has shape {shape}, but {out.name} has {out.shape}")


def _check_arity(node: Node, operator: Operator) -> None:
    most = max(len(node.inputs), 1) if operator.variadic else len(operator.inputs)
    least = most - operator.optional
    fits = least <= len(node.inputs) <= most and all(node.inputs[:least])
    require(fits, f"the inputs must be ({', '.join(operator.inputs)})")


def _check_attributes(node: Node, operator: Operator) -> None:
    for name in sorted(node.attrs.keys() ^ operator.attributes.keys()):
        raise Unsupported(f"the attribute {name} is {'unknown' if name in node.attrs else 'missing'}")
    require(node.attrs.get("overflow") != "saturate" or node.outputs[0].dtype.name != "S64", "S64 can only wrap")
    for name, value in node.attrs.items():
        attribute = operator.attributes[name]
        if not attribute.accepts(value):
            raise Unsupported(f"{name} must be {attribute.expected}, not {value!r}")
        if attribute is NUMBER and node.outputs[0].dtype.kind == "integer":
            require(value % 1 == 0, f"{name} must be whole for an integer type, not {value!r}")
