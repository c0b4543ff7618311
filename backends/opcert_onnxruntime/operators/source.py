"""Operators that make a tensor."""

import numpy as np

from opcert.backend import Node
from opcert_onnxruntime.model import Model, Value, tensor_proto
from opcert_onnxruntime.operators.row import Row, unchanged


def _fill(model: Model, node: Node) -> Value:
    out = node.outputs[0]
    value = np.array([node.attrs["value"]], out.dtype.storage if out.scale is None else np.float32)
    return model.add("ConstantOfShape", model.constant(out.shape), gives=value.dtype, value=tensor_proto(value))


ROWS = {
    "constant": Row(unchanged, keeps_codes=True),
    "fill": Row(_fill),
}
