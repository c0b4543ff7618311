"""Operators that rearrange, join, cut or pad."""

from collections.abc import Sequence

import numpy as np
from ai_edge_litert.schema_py_generated import MirrorPadMode

from opcert.backend import Node, Tensor, detours
from opcert_litert.model import Model, options, permuted, shaped
from opcert_litert.operators.row import Codes, Row, Translator, axis_of, unchanged
from opcert_litert.operators.windows import pad


def _with_constants(op: str, *names: str) -> Translator:
    """Attributes become constant operands. Pads and crops are a pair for each axis."""

    def translator(model: Model, node: Node, x: Tensor) -> Tensor:
        values = (np.reshape(node.attrs[name], [-1, 2] if name in ("pads", "crops") else -1) for name in names)
        return model.add(op, x, *map(model.constant, values), like=node.outputs[0])

    return translator


def _shuffled(model: Model, x: Tensor, axis: int, groups: int) -> Tensor:
    """The axis, read as `groups` rows, is transposed."""
    model.notes.add(detours.COMPOSED)
    outer, inner = int(np.prod(x.shape[:axis])), int(np.prod(x.shape[axis + 1 :]))
    rows = model.reshape(x, [outer, groups, x.shape[axis] // max(groups, 1), inner])
    swap = [0, 2, 1, 3]
    return model.reshape(model.add("TRANSPOSE", rows, model.constant(swap), like=permuted(rows, swap)), x.shape)


def _channel_shuffle(model: Model, node: Node, x: Tensor) -> Tensor:
    return _shuffled(model, x, axis_of(node, x), node.attrs["groups"])


def _depth_to_space(model: Model, node: Node, x: Tensor) -> Tensor:
    out = node.outputs[0]
    if node.attrs["order"] == "crd":
        x = _shuffled(model, x, 3, out.shape[3])
    return model.add("DEPTH_TO_SPACE", x, like=out, how=options("DepthToSpace", blockSize=node.attrs["block"]))


def _space_to_depth(model: Model, node: Node, x: Tensor) -> Tensor:
    block = node.attrs["block"]
    x = model.add("SPACE_TO_DEPTH", x, like=node.outputs[0], how=options("SpaceToDepth", blockSize=block))
    return _shuffled(model, x, 3, block * block) if node.attrs["order"] == "crd" else x


def _concat(model: Model, node: Node, *inputs: Tensor) -> Tensor:
    how = options("Concatenation", axis=node.attrs["axis"])
    return model.add("CONCATENATION", *inputs, like=node.outputs[0], how=how)


def _stack(model: Model, node: Node, *inputs: Tensor) -> Tensor:
    how = options("Pack", valuesCount=len(inputs), axis=node.attrs["axis"])
    return model.add("PACK", *inputs, like=node.outputs[0], how=how)


def _unstack(model: Model, node: Node, x: Tensor) -> Sequence[Tensor]:
    how = options("Unpack", num=len(node.outputs), axis=node.attrs["axis"])
    return model.add_several("UNPACK", x, like=node.outputs, how=how)


def _split(model: Model, node: Node, x: Tensor) -> Sequence[Tensor]:
    sizes, axis = node.attrs["sizes"], model.constant(node.attrs["axis"])
    if len(set(sizes)) == 1:
        return model.add_several("SPLIT", axis, x, like=node.outputs, how=options("Split", numSplits=len(sizes)))
    how = options("SplitV", numSplits=len(sizes))
    return model.add_several("SPLIT_V", x, model.constant(sizes), axis, like=node.outputs, how=how)


def _pad(model: Model, node: Node, x: Tensor) -> Tensor:
    mode, pads = node.attrs["mode"], list(zip(node.attrs["pads"][::2], node.attrs["pads"][1::2], strict=True))
    if not pads:
        return x
    if mode == "constant":
        return pad(model, x, pads, node.attrs["value"])
    if mode == "edge":
        return _repeat_edges(model, x, pads)
    how = options("MirrorPad", mode=getattr(MirrorPadMode, mode.upper()))
    return model.add("MIRROR_PAD", x, model.constant(pads), like=node.outputs[0], how=how)


def _repeat_edges(model: Model, x: Tensor, pads: Sequence[tuple[int, int]]) -> Tensor:
    model.notes.add(detours.COMPOSED)
    for axis, (before, after) in enumerate(pads):
        if before or after:
            sources = np.pad(np.arange(x.shape[axis]), (before, after), "edge")
            like = shaped(x, [*x.shape[:axis], len(sources), *x.shape[axis + 1 :]])
            x = model.add("GATHER", x, model.constant(sources), like=like, how=options("Gather", axis=axis))
    return x


ROWS = {
    "copy": Row(unchanged, Codes.SHARED),
    "reshape": Row(_with_constants("RESHAPE", "new_shape"), Codes.SHARED),
    "broadcast_to": Row(_with_constants("BROADCAST_TO", "new_shape"), Codes.SHARED),
    "transpose": Row(_with_constants("TRANSPOSE", "permutation"), Codes.SHARED),
    "tile": Row(_with_constants("TILE", "repeats"), Codes.SHARED),
    "space_to_batch": Row(_with_constants("SPACE_TO_BATCH_ND", "block", "pads"), Codes.CHOSEN),
    "batch_to_space": Row(_with_constants("BATCH_TO_SPACE_ND", "block", "crops"), Codes.SHARED),
    "channel_shuffle": Row(_channel_shuffle, Codes.SHARED),
    "depth_to_space": Row(_depth_to_space, Codes.SHARED),
    "space_to_depth": Row(_space_to_depth, Codes.SHARED),
    "concat": Row(_concat, Codes.CHOSEN),
    "stack": Row(_stack, Codes.SHARED),
    "unstack": Row(_unstack, Codes.SHARED),
    "split": Row(_split, Codes.SHARED),
    "pad": Row(_pad, Codes.CHOSEN),
}
