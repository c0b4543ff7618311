"""Reductions, running sums and searches."""

import numpy as np

from opcert.backend import Node, Unsupported, detours
from opcert_onnxruntime.model import Model, Value
from opcert_onnxruntime.operators.row import Row, Translator


def _reduce(op: str) -> Translator:
    def translator(model: Model, node: Node, x: Value) -> Value:
        if x.storage.kind == "b" and node.outputs[0].size and not all(each and each.size for each in node.inputs):
            raise Unsupported("ONNX Runtime refuses to reduce an empty set of booleans")
        axes = model.constant(node.attrs["axes"])
        return model.add(op, x, axes, keepdims=node.attrs["keep_dims"], noop_with_empty_axes=not node.attrs["axes"])

    return translator


def _as_asked(model: Model, node: Node, indices: Value) -> Value:
    """ONNX's indices are always S64."""
    storage = node.outputs[-1].dtype.storage
    if storage != indices.storage:
        model.detours.add(detours.COMPOSED)
    return model.cast(indices, storage)


def _arg(op: str) -> Translator:
    def translator(model: Model, node: Node, x: Value) -> Value:
        axis, keep, last = (node.attrs[name] for name in ("axis", "keep_dims", "last"))
        return _as_asked(
            model, node, model.add(op, x, gives=np.int64, axis=axis, keepdims=keep, select_last_index=last)
        )

    return translator


def _cumsum(model: Model, node: Node, x: Value) -> Value:
    if node.attrs["exclusive"] and node.outputs[0].alias:
        # The runtime never runs CumSum in place by its own choice, and this form stores a zero before it reads.
        raise Unsupported("ONNX Runtime's exclusive CumSum needs an output apart from its input")
    axis = model.constant(node.attrs["axis"])
    return model.add("CumSum", x, axis, exclusive=node.attrs["exclusive"], reverse=node.attrs["reverse"])


def _top_k(model: Model, node: Node, x: Value) -> list[Value]:
    k, axis, largest = model.constant([node.attrs["k"]]), node.attrs["axis"], node.attrs["largest"]
    values, indices = model.add_several("TopK", x, k, gives=[x.storage, np.int64], axis=axis, largest=largest)
    return [values, _as_asked(model, node, indices)]


ROWS = {
    "reduce_sum": Row(_reduce("ReduceSum")),
    "reduce_mean": Row(_reduce("ReduceMean")),
    "reduce_sum_square": Row(_reduce("ReduceSumSquare")),
    "reduce_prod": Row(_reduce("ReduceProd")),
    "reduce_max": Row(_reduce("ReduceMax"), keeps_codes=True),
    "reduce_min": Row(_reduce("ReduceMin"), keeps_codes=True),
    "arg_max": Row(_arg("ArgMax"), keeps_codes=True),
    "arg_min": Row(_arg("ArgMin"), keeps_codes=True),
    "cumsum": Row(_cumsum),
    "top_k": Row(_top_k, keeps_codes=True),
}
