"""Slices, and operators that find elements by indices."""

from collections.abc import Mapping

import numpy as np

from opcert.backend import Node, Tensor, Unsupported, detours
from opcert_litert.model import Model, options, shaped
from opcert_litert.operators.row import Codes, Row, axis_of

_REDUCTIONS = {
    "none": None,
    "add": "STABLEHLO_ADD",
    "mul": "STABLEHLO_MULTIPLY",
    "max": "STABLEHLO_MAXIMUM",
    "min": "STABLEHLO_MINIMUM",
}


def cut(model: Model, x: Tensor, taken: Mapping[int, range]) -> Tensor:
    """The elements at these positions of some axes."""
    ranges = [taken.get(axis, range(size)) for axis, size in enumerate(x.shape)]
    like, starts = shaped(x, list(map(len, ranges))), model.constant([each.start for each in ranges])
    if all(each.step == 1 for each in ranges):
        return model.add("SLICE", x, starts, model.constant(like.shape), like=like)
    # An end of -1 would count from the back.
    ends = model.constant(
        [each.stop if each.stop >= 0 else -size - 1 for each, size in zip(ranges, x.shape, strict=True)]
    )
    steps = model.constant([each.step for each in ranges])
    return model.add("STRIDED_SLICE", x, starts, ends, steps, like=like, how=options("StridedSlice"))


def _slice(model: Model, node: Node, x: Tensor, origin: Tensor | None) -> Tensor:
    out, rank = node.outputs[0], len(x.shape)
    axes = [each % rank for each in node.attrs["axes"]]
    if origin:
        return _window(model, node, x, origin, axes)
    starts, ends, steps = [0] * rank, list(x.shape), [1] * rank
    for values, name in ((starts, "starts"), (ends, "ends"), (steps, "steps")):
        for axis, value in zip(axes, node.attrs[name], strict=True):
            values[axis] = min(max(value, -(2**31)), 2**31 - 1)
    if set(steps) <= {1} and all(
        0 <= start <= end <= size for start, end, size in zip(starts, ends, x.shape, strict=True)
    ):
        return cut(model, x, dict(enumerate(map(range, starts, ends))))
    operands = map(model.constant, (starts, ends, steps))
    return model.add("STRIDED_SLICE", x, *operands, like=out, how=options("StridedSlice"))


def _window(model: Model, node: Node, x: Tensor, origin: Tensor, axes: list[int]) -> Tensor:
    """The origin is spread over all axes. SLICE takes the block that the window covers, and the steps follow."""
    model.notes.add(detours.COMPOSED)
    rank, counts = len(x.shape), np.array(node.outputs[0].shape)
    steps = np.ones(rank, int)
    steps[axes] = node.attrs["steps"]
    reach = np.maximum(counts - 1, 0) * steps
    places = model.constant(np.reshape(axes, [-1, 1]))
    starts = model.add("SCATTER_ND", places, origin, model.constant([rank]), like=shaped(origin, [rank]))
    starts = model.add("FLOOR_MOD", starts, model.constant(np.maximum(x.shape, 1)))
    starts = model.add("ADD", starts, model.constant(np.minimum(reach, 0)))
    sizes = (abs(reach) + (counts > 0)).tolist()
    block = model.add("SLICE", x, starts, model.constant(sizes), like=shaped(x, sizes))
    if (steps == 1).all():
        return block
    return cut(model, block, {axis: range(sizes[axis])[:: steps[axis]] for axis in axes})


def _reverse(model: Model, node: Node, x: Tensor) -> Tensor:
    """REVERSE_V2 takes only neighbouring axes."""
    axes = sorted(each % len(x.shape) for each in node.attrs["axes"])
    runs = [run for run in np.split(np.array(axes), np.flatnonzero(np.diff(axes) > 1) + 1) if run.size]
    if len(runs) > 1:
        model.notes.add(detours.COMPOSED)
    for run in runs:
        x = model.add("REVERSE_V2", x, model.constant(run), like=x)
    return x


def _refuse_negative(node: Node) -> None:
    if node.attrs["negative_indices"]:
        raise Unsupported("LiteRT takes no negative indices")


def _gather(model: Model, node: Node, x: Tensor, indices: Tensor) -> Tensor:
    _refuse_negative(node)
    return model.add("GATHER", x, indices, like=node.outputs[0], how=options("Gather", axis=axis_of(node, x)))


def _gather_nd(model: Model, node: Node, x: Tensor, indices: Tensor) -> Tensor:
    _refuse_negative(node)
    if node.attrs["batch_dims"]:
        raise Unsupported("LiteRT's GATHER_ND has no batch axes")
    if indices.size and not x.size:
        raise Unsupported("LiteRT's GATHER_ND refuses to index an empty tensor")
    return model.add("GATHER_ND", x, indices, like=node.outputs[0])


def _scatter_nd(model: Model, node: Node, x: Tensor, indices: Tensor, updates: Tensor) -> Tensor:
    """LiteRT's SCATTER_ND starts from zeros. StableHLO's starts from x."""
    _refuse_negative(node)
    named, last = tuple(range(indices.shape[-1])), len(indices.shape) - 1
    how = options(
        "StablehloScatter",
        updateWindowDims=tuple(range(last, len(updates.shape))),
        insertedWindowDims=named,
        scatterDimsToOperandDims=named,
        indexVectorDim=last,
        updateComputationSubgraphIndex=model.body(_REDUCTIONS[node.attrs["reduction"]], x.dtype),
    )
    return model.add("STABLEHLO_SCATTER", x, indices, updates, like=x, how=how)


ROWS = {
    "slice": Row(_slice, Codes.SHARED),
    "reverse": Row(_reverse, Codes.SHARED),
    "gather": Row(_gather, Codes.SHARED),
    "gather_nd": Row(_gather_nd, Codes.SHARED),
    "scatter_nd": Row(_scatter_nd, Codes.SHARED),
}
