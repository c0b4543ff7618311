"""Slices, and operators that find elements by indices."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import DTypeLike

from opcert.backend import Node, Unsupported, detours
from opcert_onnxruntime.model import Model, Value
from opcert_onnxruntime.operators.row import Row, direct, renamed


def cast_indices(model: Model, indices: Value, storage: DTypeLike) -> Value:
    """Most of ONNX's operators take and give int64 alone."""
    result = model.cast(indices, storage)
    if result is not indices:
        model.detours.add(detours.COMPOSED, result.name)
    return result


def _to_the_edge(model: Model, x: Value, starts: Value, axes: Sequence[int], steps: Sequence[int]) -> Value:
    limits = np.iinfo(starts.storage)
    ends = [limits.max if step > 0 else limits.min for step in steps]
    return model.add("Slice", x, starts, *(model.constant(each, starts.storage) for each in (ends, axes, steps)))


def _slice(model: Model, node: Node, x: Value, origin: Value | None) -> Value:
    assert node.inputs[0]
    axes, starts, ends, steps = (node.attrs[name] for name in ("axes", "starts", "ends", "steps"))
    if origin:
        model.detours.add(detours.COMPOSED)
        x = _to_the_edge(model, x, origin, axes, steps)
        counts = [node.outputs[0].shape[axis] for axis in axes]
        return model.add("Slice", x, *map(model.constant, ([0] * len(axes), counts, axes)))
    # Going backwards from before the first element, ONNX takes that element, and NumPy takes nothing.
    sizes = (node.inputs[0].shape[axis] for axis in axes)
    ends = [
        0 if step < 0 and start < -size else end
        for size, start, end, step in zip(sizes, starts, ends, steps, strict=True)
    ]
    return model.add("Slice", x, *map(model.constant, (starts, ends, axes, steps)))


def _reverse(model: Model, node: Node, x: Value) -> Value:
    axes = node.attrs["axes"]
    backwards = [-1] * len(axes)
    return _to_the_edge(model, x, model.constant(backwards), axes, backwards) if axes else x


def _gather_nd(model: Model, node: Node, x: Value, indices: Value) -> Value:
    return model.add("GatherND", x, cast_indices(model, indices, np.int64), batch_dims=node.attrs["batch_dims"])


def _scatter_nd(model: Model, node: Node, x: Value, indices: Value, updates: Value) -> Value:
    reduction = node.attrs["reduction"]
    if reduction != "none" and node.outputs[0].dtype.name in ("F16", "BF16"):
        raise Unsupported("ONNX Runtime's ScatterND has no reductions for 16-bit floats")
    return model.add("ScatterND", x, cast_indices(model, indices, np.int64), updates, reduction=reduction)


ROWS = {
    "slice": Row(_slice, keeps_codes=True),
    "reverse": Row(_reverse, keeps_codes=True),
    "gather": Row(direct("Gather", renamed(axis="axis")), keeps_codes=True),
    "gather_nd": Row(_gather_nd, keeps_codes=True),
    "scatter_nd": Row(_scatter_nd, keeps_codes=True),
}
