"""Arithmetic, comparisons, unary functions and activations."""

import numpy as np

from opcert.backend import Node
from opcert_onnxruntime import notes
from opcert_onnxruntime.model import Model, Value
from opcert_onnxruntime.operators.row import Row, Translator, composed, direct, qlinear


def _widening(op: str) -> Translator:
    """ONNX's arithmetic has one type, so operands narrower than the output are cast first."""

    def translator(model: Model, node: Node, *inputs: Value) -> Value:
        out = node.outputs[0].dtype
        if out.kind == "integer" and any(each.storage != out.storage for each in inputs):
            model.detours.add(notes.COMPOSED)
            inputs = tuple(model.cast(each, out.storage) for each in inputs)
        return model.add(op, *inputs)

    return translator


def _comparison(op: str) -> Row:
    return Row(lambda model, node, a, b: model.add(op, a, b, gives=np.bool_), keeps_codes=True)


def _clamp(model: Model, node: Node, x: Value) -> Value:
    return model.add("Clip", x, *(model.constant(node.attrs[bound], x.storage) for bound in ("min", "max")))


ROWS = {
    "add": Row(_widening("Add"), qlinear("QLinearAdd")),
    "sub": Row(_widening("Sub")),
    "mul": Row(_widening("Mul"), qlinear("QLinearMul")),
    "div": Row(direct("Div")),
    "maximum": Row(direct("Max"), keeps_codes=True),
    "minimum": Row(direct("Min"), keeps_codes=True),
    "equal": _comparison("Equal"),
    "greater": _comparison("Greater"),
    "exp": Row(direct("Exp")),
    "floor": Row(direct("Floor")),
    "rsqrt": Row(composed("Sqrt", "Reciprocal")),
    "clamp": Row(_clamp),
    "relu": Row(direct("Relu")),
    "sigmoid": Row(direct("Sigmoid"), qlinear("QLinearSigmoid")),
}
