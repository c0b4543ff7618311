"""Operators that make a tensor. The runtime folds them all at compile time."""

from typing import Any

import numpy as np

from opcert.backend import Node
from opcert_openvino.operators.row import Row, always, unchanged
from opcert_openvino.values import Value, constant, element_type, ops


def _real_storage(node: Node) -> np.dtype[Any]:
    out = node.outputs[0]
    return out.dtype.storage if out.scale is None else np.dtype(np.float32)


def _fill(node: Node) -> Value:
    return ops.broadcast(constant(node.attrs["value"], _real_storage(node)), constant(node.attrs["shape"]))


def _range(node: Node) -> Value:
    storage = _real_storage(node)
    operands = storage if storage.kind in "iu" else np.float32
    return ops.range(
        *(constant(node.attrs[each], operands) for each in ("start", "limit", "step")), element_type(storage)
    )


def _shape(node: Node, x: Value) -> Value:
    return ops.shape_of(x, element_type(node.outputs[0].dtype.storage))


def _rank(node: Node, x: Value) -> Value:
    return ops.squeeze(_shape(node, ops.shape_of(x)), constant([0]))


ROWS = {
    "constant": Row(unchanged, keeps_codes=True),
    "fill": Row(_fill),
    "range": Row(_range),
    "shape": Row(_shape, keeps_codes=True),
    "rank": Row(_rank, composed=always, keeps_codes=True),
}
