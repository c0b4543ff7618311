"""Reductions over axes."""

from opcert.backend import Node
from opcert_onnxruntime.model import Model, Value
from opcert_onnxruntime.operators.row import Row, Translator


def _reduce(op: str) -> Translator:
    def translator(model: Model, node: Node, x: Value) -> Value:
        axes = model.constant(node.attrs["axes"])
        return model.add(op, x, axes, keepdims=node.attrs["keep_dims"], noop_with_empty_axes=not node.attrs["axes"])

    return translator


ROWS = {"reduce_sum": Row(_reduce("ReduceSum")), "reduce_mean": Row(_reduce("ReduceMean"))}
