"""Normalizations, softmax among them."""

import numpy as np

from opcert.backend import Node
from opcert_onnxruntime import notes
from opcert_onnxruntime.model import Model, Value
from opcert_onnxruntime.operators.row import Row, qlinear
from opcert_onnxruntime.registry import OPSET


def _batch_norm(model: Model, node: Node, x: Value, mean: Value, variance: Value, scale: Value, offset: Value) -> Value:
    return model.add("BatchNormalization", x, scale, offset, mean, variance, epsilon=float(node.attrs["epsilon"]))


def _l2_norm(model: Model, node: Node, x: Value) -> Value:
    """LpNormalization has no epsilon. F16 cannot hold the usual one, so it is widened here, not by the runtime."""
    model.detours.add(notes.COMPOSED)
    storage = x.storage
    x = model.cast(x, np.float32 if storage == np.float16 else storage)
    squares = model.add("ReduceSumSquare", x, model.constant([node.attrs["axis"]]))
    floored = model.add("Max", squares, model.constant(node.attrs["epsilon"], x.storage))
    return model.cast(model.add("Div", x, model.add("Sqrt", floored)), storage)


def _layer_norm(model: Model, node: Node, *inputs: Value | None) -> Value:
    return model.add("LayerNormalization", *inputs, axis=node.attrs["axis"], epsilon=float(node.attrs["epsilon"]))


def _softmax(model: Model, node: Node, x: Value) -> Value:
    if node.attrs["beta"] != 1:
        model.detours.add(notes.COMPOSED)
        x = model.add("Mul", x, model.constant(node.attrs["beta"], x.storage))
    return model.add("Softmax", x, axis=node.attrs["axis"])


ROWS = {
    "batch_norm": Row(_batch_norm, channels_first=True),
    "l2_norm": Row(_l2_norm),
    "layer_norm": Row(_layer_norm),
    "softmax": Row(
        _softmax,
        qlinear("QLinearSoftmax", lambda node: {"axis": node.attrs["axis"], "opset": OPSET}),
        quantized_when=lambda node: node.attrs["beta"] == 1,
    ),
}
