"""Operators that make a tensor."""

import numpy as np

from opcert.backend import Node, Unsupported, detours
from opcert_onnxruntime.model import Model, Value, tensor_proto
from opcert_onnxruntime.operators.indexing import cast_indices
from opcert_onnxruntime.operators.row import Row, unchanged


def _fill(model: Model, node: Node) -> Value:
    out = node.outputs[0]
    value = np.array([node.attrs["value"]], out.dtype.storage if out.scale is None else np.float32)
    return model.add("ConstantOfShape", model.constant(out.shape), gives=value.dtype, value=tensor_proto(value))


def _range(model: Model, node: Node) -> Value:
    out = node.outputs[0]
    if out.dtype.name == "F16":
        raise Unsupported("ONNX's Range takes no float16")
    storage = out.dtype.storage if out.scale is None else np.float32
    return model.add("Range", *(model.constant(node.attrs[name], storage) for name in ("start", "limit", "step")))


def _shape(model: Model, node: Node, x: Value) -> Value:
    return cast_indices(model, model.add("Shape", x, gives=np.int64), node.outputs[0].dtype.storage)


def _rank(model: Model, node: Node, x: Value) -> Value:
    model.detours.add(detours.COMPOSED)
    return cast_indices(model, model.add("Size", model.add("Shape", x, gives=np.int64)), np.int32)


ROWS = {
    "constant": Row(unchanged, keeps_codes=True),
    "fill": Row(_fill),
    "range": Row(_range),
    "shape": Row(_shape, keeps_codes=True),
    "rank": Row(_rank, keeps_codes=True),
}
