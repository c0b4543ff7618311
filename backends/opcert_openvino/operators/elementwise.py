"""Arithmetic, logic, unary functions and activations."""

from collections.abc import Callable

from openvino.utils.node_factory import NodeFactory

from opcert.backend import Node
from opcert_openvino.operators.row import Condition, Row, always, direct
from opcert_openvino.values import Value, constant, convert, like, ops, shape_of, with_rank

_FACTORY = NodeFactory("opset15")


def _is_integer(node: Node) -> bool:
    return node.outputs[0].dtype.kind == "integer"


def _is_mixed(node: Node) -> bool:
    return _is_integer(node) and len({each.dtype for each in node.tensors}) > 1


def _gives_bytes(node: Node) -> bool:
    return node.outputs[0].dtype.name in ("S8", "U8")


def _saturates(node: Node) -> bool:
    return node.attrs.get("overflow") == "saturate"


_OVERFLOW: dict[str, Condition] = {
    "OpenVINO's 8-bit arithmetic saturates, and does not wrap": lambda node: (
        _gives_bytes(node) and not _saturates(node)
    ),
    "OpenVINO saturates only 8-bit integers": lambda node: (
        _is_integer(node) and _saturates(node) and not _gives_bytes(node)
    ),
}
_LEAST_BYTE = {"OpenVINO turns -128 into 127, and does not wrap": lambda node: node.types == "S8"}


def _arithmetic(operation: Callable[..., Value]) -> Row:
    """The operation has one type, so operands narrower than the output are converted first."""

    def translator(node: Node, *inputs: Value) -> Value:
        return operation(*(convert(x, node.outputs[0].dtype.storage) if _is_mixed(node) else x for x in inputs))

    return Row(translator, _OVERFLOW, composed=_is_mixed)


def _div(node: Node, a: Value, b: Value) -> Value:
    """Divide floors an integer quotient by default, and its Python function cannot say otherwise."""
    return _FACTORY.create("Divide", [a, b], {"auto_broadcast": "NUMPY", "m_pythondiv": not _is_integer(node)})


def _floor_div(node: Node, a: Value, b: Value) -> Value:
    quotient = ops.divide(a, b)
    return quotient if _is_integer(node) else ops.floor(quotient)


def _expands(node: Node) -> bool:
    return node.tensors[0].shape != node.outputs[0].shape


def _prelu(node: Node, x: Value, slope: Value) -> Value:
    """PRelu broadcasts only the slope, and would lay a vector along the second axis."""
    if _expands(node):
        x = ops.broadcast(x, constant(node.outputs[0].shape))
    return ops.prelu(x, with_rank(slope, len(shape_of(x))))


def _reciprocal(node: Node, x: Value) -> Value:
    return ops.divide(like(1, x), x)


def _linear(node: Node, x: Value) -> Value:
    return ops.add(ops.multiply(x, like(node.attrs["alpha"], x)), like(node.attrs["beta"], x))


def _hard_sigmoid(node: Node, x: Value) -> Value:
    return ops.hard_sigmoid(x, like(node.attrs["alpha"], x), like(node.attrs["beta"], x))


def _round(node: Node, x: Value) -> Value:
    return ops.round(x, "half_away_from_zero" if node.attrs["ties_away"] else "half_to_even")


_SAME_NAME = (
    *("maximum", "minimum", "squared_difference", "select"),
    *("equal", "not_equal", "greater", "greater_equal", "less", "less_equal"),
    *("logical_and", "logical_or", "logical_not", "bitwise_and", "bitwise_or", "bitwise_xor", "bitwise_not"),
    *("sign", "exp", "log", "sin", "cos", "erf", "sqrt", "floor", "relu", "sigmoid", "tanh", "softplus"),
)

ROWS = {
    **{name: Row(direct(getattr(ops, name))) for name in _SAME_NAME},
    "add": _arithmetic(ops.add),
    "sub": _arithmetic(ops.subtract),
    "mul": _arithmetic(ops.multiply),
    "div": Row(_div),
    "floor_div": Row(_floor_div, composed=lambda node: not _is_integer(node)),
    "pow": Row(direct(ops.power)),
    "prelu": Row(_prelu, composed=_expands),
    "abs": Row(direct(ops.abs), _LEAST_BYTE),
    "neg": Row(direct(ops.negative), _LEAST_BYTE),
    "rsqrt": Row(lambda node, x: _reciprocal(node, ops.sqrt(x)), composed=always),
    "reciprocal": Row(_reciprocal),
    "square": Row(lambda node, x: ops.multiply(x, x), _OVERFLOW),
    "ceil": Row(direct(ops.ceiling)),
    "round": Row(_round),
    "clamp": Row(lambda node, x: ops.clamp(x, float(node.attrs["min"]), float(node.attrs["max"]))),
    "leaky_relu": Row(lambda node, x: ops.prelu(x, like([node.attrs["alpha"]], x))),
    "linear": Row(_linear, composed=always),
    "elu": Row(lambda node, x: ops.elu(x, float(node.attrs["alpha"]))),
    "gelu": Row(lambda node, x: ops.gelu(x, "tanh" if node.attrs["approximate"] else "erf")),
    "silu": Row(lambda node, x: ops.swish(x, like(1, x))),
    "hard_sigmoid": Row(_hard_sigmoid),
    "hard_swish": Row(direct(ops.hswish)),
}
