"""Arithmetic, logic, unary functions and activations."""

import numpy as np

from opcert.backend import Node, Unsupported, detours
from opcert_onnxruntime.model import Model, Value
from opcert_onnxruntime.operators.row import Attributes, Row, Translator, composed, direct, qlinear
from opcert_onnxruntime.quantization import parameters, with_parameters


def _widening(op: str) -> Translator:
    """ONNX's arithmetic has one type, so operands narrower than the output are cast first."""

    def translator(model: Model, node: Node, *inputs: Value) -> Value:
        out = node.outputs[0].dtype
        if out.kind == "integer" and any(each.storage != out.storage for each in inputs):
            model.detours.add(detours.COMPOSED)
            inputs = tuple(model.cast(each, out.storage) for each in inputs)
        return model.add(op, *inputs)

    return translator


def _comparison(op: str) -> Row:
    return Row(lambda model, node, a, b: model.add(op, a, b, gives=np.bool_), keeps_codes=True)


def _not_equal(model: Model, node: Node, a: Value, b: Value) -> Value:
    model.detours.add(detours.COMPOSED)
    return model.add("Not", model.add("Equal", a, b, gives=np.bool_))


def _floor_div(model: Model, node: Node, a: Value, b: Value) -> Value:
    """An integer Div truncates, and is one too high where its remainder differs from Mod's, which floors."""
    model.detours.add(detours.COMPOSED)
    quotient = model.add("Div", a, b)
    if node.outputs[0].dtype.kind == "float":
        return model.add("Floor", quotient)
    remainder = model.add("Sub", a, model.add("Mul", quotient, b))
    right = model.add("Equal", remainder, model.add("Mod", a, b), gives=np.bool_)
    return model.add("Sub", quotient, model.cast(model.add("Not", right), a.storage))


def _square(model: Model, node: Node, x: Value) -> Value:
    return model.add("Mul", x, x)


def _squared_difference(model: Model, node: Node, a: Value, b: Value) -> Value:
    model.detours.add(detours.COMPOSED)
    return _square(model, node, model.add("Sub", a, b))


def _prelu(model: Model, node: Node, a: Value, b: Value) -> Value:
    if node.inputs[0] and node.inputs[0].shape != node.outputs[0].shape:
        raise Unsupported("ONNX's PRelu broadcasts only the slope")
    return model.add("PRelu", a, b)


def _select(model: Model, node: Node, condition: Value, a: Value, b: Value) -> Value:
    return model.add("Where", condition, a, b, gives=a.storage)


def _select_codes(model: Model, node: Node, condition: Value, a: Value, b: Value) -> Value:
    operands = [*with_parameters(model, (a, b), node.inputs[1:]), *parameters(model, node.outputs[0])]
    return model.add("QLinearWhere", condition, *operands, gives=a.storage)


def _round(model: Model, node: Node, x: Value) -> Value:
    if node.attrs["ties_away"]:
        raise Unsupported("ONNX rounds ties to even only")
    return model.add("Round", x)


def _clamp(model: Model, node: Node, x: Value) -> Value:
    bounds = [node.attrs["min"], node.attrs["max"]]
    if x.storage.kind in "iu":  # Clip's bounds have the type of x
        limits = np.iinfo(x.storage)
        bounds = [min(max(each, limits.min), limits.max) for each in bounds]
    return model.add("Clip", x, *(model.constant(each, x.storage) for each in bounds))


def _linear(model: Model, node: Node, x: Value) -> Value:
    model.detours.add(detours.COMPOSED)
    alpha, beta = (model.constant(node.attrs[name], x.storage) for name in ("alpha", "beta"))
    return model.add("Add", model.add("Mul", x, alpha), beta)


def _hard_swish(model: Model, node: Node, x: Value) -> Value:
    """The runtime has no kernel for HardSwish, and expands it to this."""
    model.detours.add(detours.COMPOSED)
    return model.add("Mul", x, model.add("HardSigmoid", x, alpha=1 / 6, beta=0.5))


def _two_passes(op: str, attributes: Attributes) -> Translator:
    """A kernel that keeps its gate in the output, and then reads x again. Other types reach it through a copy."""

    def translator(model: Model, node: Node, x: Value) -> Value:
        if node.outputs[0].alias == x.name and x.storage == np.float32:
            raise Unsupported(f"ONNX Runtime does not run {op} in place")
        return model.add(op, x, **attributes(node))

    return translator


def _factors(node: Node) -> dict[str, float]:
    """ONNX would take a whole number for an attribute of another type."""
    return {name: float(value) for name, value in node.attrs.items()}


ROWS = {
    "add": Row(_widening("Add"), qlinear("QLinearAdd")),
    "sub": Row(_widening("Sub")),
    "mul": Row(_widening("Mul"), qlinear("QLinearMul")),
    "div": Row(direct("Div")),
    "floor_div": Row(_floor_div),
    "maximum": Row(direct("Max"), keeps_codes=True),
    "minimum": Row(direct("Min"), keeps_codes=True),
    "pow": Row(direct("Pow")),
    "squared_difference": Row(_squared_difference),
    "prelu": Row(_prelu),
    "equal": _comparison("Equal"),
    "not_equal": Row(_not_equal, keeps_codes=True),
    "greater": _comparison("Greater"),
    "greater_equal": _comparison("GreaterOrEqual"),
    "less": _comparison("Less"),
    "less_equal": _comparison("LessOrEqual"),
    "logical_and": Row(direct("And")),
    "logical_or": Row(direct("Or")),
    "logical_not": Row(direct("Not")),
    "bitwise_and": Row(direct("BitwiseAnd")),
    "bitwise_or": Row(direct("BitwiseOr")),
    "bitwise_xor": Row(direct("BitwiseXor")),
    "bitwise_not": Row(direct("BitwiseNot")),
    "select": Row(_select, _select_codes, keeps_codes=True),
    "abs": Row(direct("Abs")),
    "neg": Row(direct("Neg")),
    "sign": Row(direct("Sign")),
    "exp": Row(direct("Exp")),
    "log": Row(direct("Log")),
    "sin": Row(direct("Sin")),
    "cos": Row(direct("Cos")),
    "erf": Row(direct("Erf")),
    "sqrt": Row(direct("Sqrt")),
    "rsqrt": Row(composed("Sqrt", "Reciprocal")),
    "reciprocal": Row(direct("Reciprocal")),
    "square": Row(_square),
    "floor": Row(direct("Floor")),
    "ceil": Row(direct("Ceil")),
    "round": Row(_round),
    "relu": Row(direct("Relu")),
    "clamp": Row(_clamp),
    "leaky_relu": Row(direct("LeakyRelu", _factors), qlinear("QLinearLeakyRelu", _factors)),
    "linear": Row(_linear),
    "elu": Row(direct("Elu", _factors)),
    "sigmoid": Row(direct("Sigmoid"), qlinear("QLinearSigmoid")),
    "tanh": Row(direct("Tanh")),
    "softplus": Row(direct("Softplus")),
    "gelu": Row(_two_passes("Gelu", lambda node: {"approximate": "tanh" if node.attrs["approximate"] else "none"})),
    "silu": Row(_two_passes("QuickGelu", lambda node: {"alpha": 1.0})),
    "hard_sigmoid": Row(direct("HardSigmoid", _factors)),
    "hard_swish": Row(_hard_swish),
}
