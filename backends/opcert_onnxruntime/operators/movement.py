"""Operators that move elements."""

import math
from collections.abc import Sequence
from typing import Any

from opcert.backend import Node, Unsupported, detours
from opcert_onnxruntime.model import Model, Value
from opcert_onnxruntime.operators import indexing
from opcert_onnxruntime.operators.row import Row, Translator, direct, renamed, unchanged
from opcert_onnxruntime.operators.windows import spatial_axes, spatial_size
from opcert_onnxruntime.quantization import parameters, scalar, with_parameters


def _requantizing_concat(model: Model, node: Node, *inputs: Value) -> Value:
    operands = [*parameters(model, node.outputs[0]), *with_parameters(model, inputs, node.inputs)]
    return model.add("QLinearConcat", *operands, gives=inputs[0].storage, axis=node.attrs["axis"])


def _stack(model: Model, node: Node, *inputs: Value) -> Value:
    model.detours.add(detours.COMPOSED)
    axis = node.attrs["axis"]
    return model.add("Concat", *(model.add("Unsqueeze", x, model.constant([axis])) for x in inputs), axis=axis)


def _split(model: Model, node: Node, x: Value) -> list[Value]:
    sizes = node.attrs.get("sizes", [1] * len(node.outputs))
    return model.add_several("Split", x, model.constant(sizes), gives=[x.storage] * len(sizes), axis=node.attrs["axis"])


def _unstack(model: Model, node: Node, x: Value) -> list[Value]:
    model.detours.add(detours.COMPOSED)
    return [model.add("Squeeze", each, model.constant([node.attrs["axis"]])) for each in _split(model, node, x)]


def _with_list(op: str, attribute: str, **attributes: Any) -> Translator:
    """One ONNX operator that takes our attribute as its second input."""
    return lambda model, node, x: model.add(op, x, model.constant(node.attrs[attribute]), **attributes)


def _shuffled(model: Model, x: Value, split: Sequence[int], order: Sequence[int], merged: Sequence[int]) -> Value:
    model.detours.add(detours.COMPOSED)
    return model.reshape(model.add("Transpose", model.reshape(x, split), perm=order), merged)


def _channel_shuffle(model: Model, node: Node, x: Value) -> Value:
    shape, groups = node.outputs[0].shape, node.attrs["groups"]
    axis = node.attrs["axis"] % len(shape)
    split = [math.prod(shape[:axis]), groups, shape[axis] // groups, math.prod(shape[axis + 1 :])]
    return _shuffled(model, x, split, [0, 2, 1, 3], shape)


def _pad(model: Model, node: Node, x: Value) -> Value:
    pads, mode = node.attrs["pads"], node.attrs["mode"]
    if mode == "symmetric":
        raise Unsupported("ONNX's Pad has no symmetric mode")
    value = scalar(model, node.attrs["value"], x, node.outputs[0]) if mode == "constant" else None
    return model.add("Pad", x, model.constant([*pads[::2], *pads[1::2]]), value, mode=mode)


def _depth_to_space(node: Node) -> dict[str, Any]:
    return {"blocksize": node.attrs["block"], "mode": node.attrs["order"].upper()}


def _space_to_depth(model: Model, node: Node, x: Value) -> Value:
    """ONNX packs in order dcr, from which a shuffle of the channels gives crd."""
    block, out = node.attrs["block"], node.outputs[0]
    x = model.add("SpaceToDepth", x, blocksize=block)
    if node.attrs["order"] == "dcr":
        return x
    images, depth, size = out.shape[0], out.shape[node.attrs["layout"].index("C")], spatial_size(node, out)
    return _shuffled(model, x, [images, block**2, depth // block**2, *size], [0, 2, 1, 3, 4], [images, depth, *size])


def _space_to_batch(model: Model, node: Node, x: Value) -> Value:
    """Pads, splits the block's axis off each spatial axis, and moves both in front of the batch."""
    out, block, pads, axes = node.outputs[0], node.attrs["block"], node.attrs["pads"], spatial_axes(node)
    if any(pads):
        x = model.add(
            "Pad", x, model.constant([*pads[::2], *pads[1::2]]), scalar(model, 0, x, out), model.constant(axes)
        )
    split = [out.shape[0] // math.prod(block), *out.shape[1:]]
    places = [axis + index + 1 for index, axis in enumerate(axes)]
    for place, size in zip(places, block, strict=True):
        split.insert(place, size)
    return _shuffled(model, x, split, [*places, *(each for each in range(6) if each not in places)], out.shape)


def _batch_to_space(model: Model, node: Node, x: Value) -> Value:
    """Splits the block's two axes off the batch, moves each behind its spatial axis, merges them and crops."""
    assert node.inputs[0]
    out, block, starts = node.outputs[0], node.attrs["block"], node.attrs["crops"][::2]
    shape = [out.shape[0], *node.inputs[0].shape[1:]]
    split, order = [*block, *shape], [2, 3, 4, 5]
    for index, axis in enumerate(spatial_axes(node)):
        order.insert(axis + index + 1, index)
        shape[axis] *= block[index]
    x = _shuffled(model, x, split, order, shape)
    if not any(node.attrs["crops"]):
        return x
    ends = [start + size for start, size in zip(starts, spatial_size(node, out), strict=True)]
    return model.add("Slice", x, *map(model.constant, (starts, ends, spatial_axes(node))))


ROWS = {
    "concat": Row(direct("Concat", renamed(axis="axis")), _requantizing_concat, keeps_codes=True),
    "transpose": Row(direct("Transpose", renamed(perm="permutation")), keeps_codes=True),
    "pad": Row(_pad, keeps_codes=True),
    "depth_to_space": Row(direct("DepthToSpace", _depth_to_space), keeps_codes=True, channels_first=True),
    "space_to_depth": Row(_space_to_depth, keeps_codes=True, channels_first=True),
    "batch_to_space": Row(_batch_to_space, keeps_codes=True),
    "space_to_batch": Row(_space_to_batch, keeps_codes=True),
    "stack": Row(_stack, keeps_codes=True),
    "split": Row(_split, keeps_codes=True),
    "unstack": Row(_unstack, keeps_codes=True),
    "reshape": Row(_with_list("Reshape", "new_shape", allowzero=1), keeps_codes=True),
    "tile": Row(_with_list("Tile", "repeats"), keeps_codes=True),
    "broadcast_to": Row(_with_list("Expand", "new_shape"), keeps_codes=True),
    "channel_shuffle": Row(_channel_shuffle, keeps_codes=True),
    "copy": Row(unchanged, keeps_codes=True),
    **indexing.ROWS,
}
