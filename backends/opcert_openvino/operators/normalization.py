"""Normalizations, softmax among them."""

from collections.abc import Callable

import numpy as np

from opcert.backend import Node
from opcert_openvino.operators.row import Row, always
from opcert_openvino.values import Value, along_channels, constant, like, ops, reshape, shape_of, with_rank


def _batch_norm(node: Node, x: Value, mean: Value, variance: Value, scale: Value, offset: Value) -> Value:
    result = ops.batch_norm_inference(with_rank(x, 2), scale, offset, mean, variance, float(node.attrs["epsilon"]))
    return result if len(shape_of(x)) > 1 else reshape(result, shape_of(x))


def _axes_from(axis: int, x: Value) -> Value:
    rank = len(shape_of(x))
    return constant(range(axis % rank, rank))


def _standardized(node: Node, x: Value, axis: int) -> Value:
    return ops.mvn(x, _axes_from(axis, x), True, float(node.attrs["epsilon"]), "inside_sqrt")


def _affine(x: Value, scale: Value | None, offset: Value | None = None) -> Value:
    x = x if scale is None else ops.multiply(x, scale)
    return x if offset is None else ops.add(x, offset)


def _is_affine(node: Node) -> bool:
    return any(node.inputs[1:])


def _layer_norm(node: Node, x: Value, scale: Value | None, offset: Value | None) -> Value:
    return _affine(_standardized(node, x, node.attrs["axis"]), scale, offset)


def _instance_norm(node: Node, x: Value, *affine: Value | None) -> Value:
    return _affine(_standardized(node, x, 2), *(None if each is None else along_channels(each, x) for each in affine))


def _group_norm(node: Node, x: Value, scale: Value | None, offset: Value | None) -> Value:
    channels = shape_of(x)[1]
    scale = like(np.ones(channels), x) if scale is None else scale
    offset = like(np.zeros(channels), x) if offset is None else offset
    return ops.group_normalization(x, scale, offset, node.attrs["groups"], float(node.attrs["epsilon"]))


def _rms_norm(node: Node, x: Value, scale: Value | None) -> Value:
    """The form that the plug-in fuses into its RMS kernel."""
    mean = ops.reduce_mean(ops.power(x, like(2, x)), _axes_from(node.attrs["axis"], x), True)
    root = ops.sqrt(ops.add(mean, like(node.attrs["epsilon"], x)))
    return _affine(ops.multiply(x, ops.power(root, like(-1, x))), scale)


def _l2_norm(node: Node, x: Value) -> Value:
    return ops.normalize_l2(x, constant([node.attrs["axis"]]), float(node.attrs["epsilon"]), "max")


def _local_response_norm(node: Node, x: Value) -> Value:
    """LRN always divides alpha by the window's size."""
    axes, side = [1] if node.attrs["window"] == "across" else [2, 3], 2 * node.attrs["radius"] + 1
    alpha = float(node.attrs["alpha"]) * (1 if node.attrs["averaged"] else side ** len(axes))
    return ops.lrn(x, constant(axes), alpha, float(node.attrs["beta"]), float(node.attrs["bias"]), side)


def _after_beta(operation: Callable[..., Value]) -> Row:
    def has_beta(node: Node) -> bool:
        return bool(node.attrs["beta"] != 1)

    def translator(node: Node, x: Value) -> Value:
        return operation(ops.multiply(x, like(node.attrs["beta"], x)) if has_beta(node) else x, node.attrs["axis"])

    return Row(translator, composed=has_beta)


ROWS = {
    "batch_norm": Row(_batch_norm, channels_first=True),
    "l2_norm": Row(_l2_norm),
    "layer_norm": Row(_layer_norm, composed=_is_affine),
    "rms_norm": Row(_rms_norm, composed=always, in_f32=True),
    "instance_norm": Row(_instance_norm, composed=_is_affine, channels_first=True),
    "group_norm": Row(_group_norm, channels_first=True),
    "local_response_norm": Row(_local_response_norm, channels_first=True),
    "log_softmax": _after_beta(ops.log_softmax),
    "softmax": _after_beta(ops.softmax),
}
