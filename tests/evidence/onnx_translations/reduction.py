"""Reductions."""

from onnx_translations import Call, require


def _reduce(x, axes, keepdims=1, noop_with_empty_axes=0):
    require(axes.size or not noop_with_empty_axes)
    return Call([x], {"axes": axes.tolist() or list(range(x.ndim)), "keep_dims": bool(keepdims)})


TRANSLATIONS = {
    "reduce_mean": {"ReduceMean": _reduce},
    "reduce_sum": {"ReduceSum": _reduce},
}
