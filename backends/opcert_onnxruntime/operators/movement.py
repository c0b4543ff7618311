"""Operators that move elements."""

from typing import Any

from opcert.backend import Node, Unsupported
from opcert_onnxruntime import notes
from opcert_onnxruntime.model import Model, Value
from opcert_onnxruntime.operators.row import Row, direct, renamed
from opcert_onnxruntime.operators.windows import spatial_axes, spatial_size
from opcert_onnxruntime.quantization import parameters, scalar, with_parameters


def _requantizing_concat(model: Model, node: Node, *inputs: Value) -> Value:
    operands = [*parameters(model, node.outputs[0]), *with_parameters(model, inputs, node.inputs)]
    return model.add("QLinearConcat", *operands, gives=inputs[0].storage, axis=node.attrs["axis"])


def _pad(model: Model, node: Node, x: Value) -> Value:
    pads, mode = node.attrs["pads"], node.attrs["mode"]
    if mode == "symmetric":
        raise Unsupported("ONNX's Pad has no symmetric mode")
    value = scalar(model, node.attrs["value"], x, node.outputs[0]) if mode == "constant" else None
    return model.add("Pad", x, model.constant([*pads[::2], *pads[1::2]]), value, mode=mode)


def _depth_to_space(node: Node) -> dict[str, Any]:
    return {"blocksize": node.attrs["block"], "mode": node.attrs["order"].upper()}


def _batch_to_space(model: Model, node: Node, x: Value) -> Value:
    """Splits the block's two axes off the batch, moves each behind its spatial axis, merges them and crops."""
    model.detours.add(notes.COMPOSED)
    assert node.inputs[0]
    out, block, starts = node.outputs[0], node.attrs["block"], node.attrs["crops"][::2]
    shape = [out.shape[0], *node.inputs[0].shape[1:]]
    x = model.reshape(x, [*block, *shape])
    order = [2, 3, 4, 5]
    for index, axis in enumerate(spatial_axes(node)):
        order.insert(axis + index + 1, index)
        shape[axis] *= block[index]
    x = model.reshape(model.add("Transpose", x, perm=order), shape)
    if not any(node.attrs["crops"]):
        return x
    ends = [start + size for start, size in zip(starts, spatial_size(node, out), strict=True)]
    return model.add("Slice", x, *map(model.constant, (starts, ends, spatial_axes(node))))


ROWS = {
    "concat": Row(direct("Concat", renamed(axis="axis")), _requantizing_concat, keeps_codes=True),
    "gather": Row(direct("Gather", renamed(axis="axis")), keeps_codes=True),
    "transpose": Row(direct("Transpose", renamed(perm="permutation")), keeps_codes=True),
    "pad": Row(_pad, keeps_codes=True),
    "depth_to_space": Row(direct("DepthToSpace", _depth_to_space), keeps_codes=True, channels_first=True),
    "batch_to_space": Row(_batch_to_space, keeps_codes=True),
}
