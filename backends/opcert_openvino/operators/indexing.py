"""Slices, and operators that find elements by indices."""

import numpy as np
from openvino.utils.node_factory import NodeFactory

from opcert.backend import Node
from opcert_openvino.operators.row import Row, direct
from opcert_openvino.values import Value, constant, ops, shape_of

_FACTORY = NodeFactory("opset1")
_REDUCTIONS = {"add": "sum", "mul": "prod"}


def reverse(x: Value, axes: list[int]) -> Value:
    rank = len(shape_of(x))
    return _FACTORY.create("Reverse", [x, constant([axis % rank for axis in axes])], {"mode": "index"})


def _slice(node: Node, x: Value, origin: Value | None) -> Value:
    """From an origin, one slice goes to the edge, and a second takes the window's length of it."""
    axes, starts, ends, steps = (node.attrs[name] for name in ("axes", "starts", "ends", "steps"))
    if origin is not None:
        limits = np.iinfo(np.int32)
        edges = [limits.max if step > 0 else limits.min for step in steps]
        x = ops.slice(x, origin, *(constant(each, np.int32) for each in (edges, steps, axes)))
        starts, ends, steps = [0] * len(axes), [node.outputs[0].shape[axis] for axis in axes], [1] * len(axes)
    return ops.slice(x, *map(constant, (starts, ends, steps, axes)))


def _scatter_nd(node: Node, x: Value, indices: Value, updates: Value) -> Value:
    reduction = node.attrs["reduction"]
    return ops.scatter_nd_update(x, indices, updates, _REDUCTIONS.get(reduction, reduction))


ROWS = {
    "slice": Row(_slice, composed=lambda node: node.inputs[1], keeps_codes=True),
    "reverse": Row(lambda node, x: reverse(x, node.attrs["axes"]), keeps_codes=True),
    "gather": Row(direct(ops.gather, "axis"), keeps_codes=True),
    "gather_nd": Row(direct(ops.gather_nd, "batch_dims"), keeps_codes=True),
    "scatter_nd": Row(_scatter_nd, keeps_codes=True),
}
