"""Normalizations, softmax among them."""

import numpy as np

from opcert.backend import Node, Shape, Unsupported, detours
from opcert_onnxruntime.model import Model, Value
from opcert_onnxruntime.operators.row import Attributes, Row, Translator, qlinear, renamed
from opcert_onnxruntime.registry import OPSET


def _batch_norm(model: Model, node: Node, x: Value, mean: Value, variance: Value, scale: Value, offset: Value) -> Value:
    return model.add("BatchNormalization", x, scale, offset, mean, variance, epsilon=float(node.attrs["epsilon"]))


def _l2_norm(model: Model, node: Node, x: Value) -> Value:
    """LpNormalization has no epsilon. F16 cannot hold the usual one, so it is widened here, not by the runtime."""
    model.detours.add(detours.COMPOSED)
    storage = x.storage
    x = model.cast(x, np.float32 if storage == np.float16 else storage)
    squares = model.add("ReduceSumSquare", x, model.constant([node.attrs["axis"]]))
    floored = model.add("Max", squares, model.constant(node.attrs["epsilon"], x.storage))
    return model.cast(model.add("Div", x, model.add("Sqrt", floored)), storage)


def _or_ones(model: Model, x: Value, scale: Value | None, shape: Shape) -> Value:
    """ONNX has no normalization without a scale."""
    return scale or model.constant(np.ones(shape), x.storage)


def _from_axis(op: str) -> Translator:
    def translator(model: Model, node: Node, x: Value, scale: Value | None, *offset: Value | None) -> Value:
        axis, epsilon = node.attrs["axis"], float(node.attrs["epsilon"])
        scale = _or_ones(model, x, scale, node.outputs[0].shape[axis:])
        return model.add(op, x, scale, *offset, axis=axis, epsilon=epsilon)

    return translator


def _by_channel(op: str, attributes: Attributes = lambda node: {}) -> Translator:
    def translator(model: Model, node: Node, x: Value, scale: Value | None, offset: Value | None) -> Value:
        channels = node.outputs[0].shape[1 if node.attrs["layout"].startswith("NC") else -1]
        scale, offset = _or_ones(model, x, scale, (channels,)), offset or model.constant(np.zeros(channels), x.storage)
        return model.add(op, x, scale, offset, epsilon=float(node.attrs["epsilon"]), **attributes(node))

    return translator


def _local_response_norm(model: Model, node: Node, x: Value) -> Value:
    """LRN always divides alpha by the size."""
    if node.attrs["window"] == "within":
        raise Unsupported("ONNX normalizes across channels only")
    size = 2 * node.attrs["radius"] + 1
    alpha = float(node.attrs["alpha"]) * (1 if node.attrs["averaged"] else size)
    return model.add("LRN", x, size=size, alpha=alpha, beta=float(node.attrs["beta"]), bias=float(node.attrs["bias"]))


def _after_beta(op: str) -> Translator:
    def translator(model: Model, node: Node, x: Value) -> Value:
        if node.attrs["beta"] != 1:
            model.detours.add(detours.COMPOSED)
            x = model.add("Mul", x, model.constant(node.attrs["beta"], x.storage))
        return model.add(op, x, axis=node.attrs["axis"])

    return translator


ROWS = {
    "batch_norm": Row(_batch_norm, channels_first=True),
    "l2_norm": Row(_l2_norm),
    "layer_norm": Row(_from_axis("LayerNormalization")),
    "rms_norm": Row(_from_axis("RMSNormalization")),
    "instance_norm": Row(_by_channel("InstanceNormalization"), channels_first=True),
    "group_norm": Row(_by_channel("GroupNormalization", renamed(num_groups="groups")), channels_first=True),
    "local_response_norm": Row(_local_response_norm, channels_first=True),
    "log_softmax": Row(_after_beta("LogSoftmax")),
    "softmax": Row(
        _after_beta("Softmax"),
        qlinear("QLinearSoftmax", lambda node: {"axis": node.attrs["axis"], "opset": OPSET}),
        quantized_when=lambda node: node.attrs["beta"] == 1,
    ),
}
