"""Unary functions and activations."""

from opcert.backend import Node, Tensor, Unsupported, detours
from opcert_litert.model import Model, options, shaped
from opcert_litert.operators.arithmetic import wrapping
from opcert_litert.operators.clamps import clamp
from opcert_litert.operators.row import Codes, Row, along_last, direct, has_fixed_codes


def _round(model: Model, node: Node, x: Tensor) -> Tensor:
    if node.attrs["ties_away"]:
        raise Unsupported("LiteRT rounds ties to even only")
    return model.add("ROUND", x)


def _square(model: Model, node: Node, x: Tensor) -> Tensor:
    return wrapping(model, "MUL", node, x, x) if x.dtype.kind == "integer" else model.add("SQUARE", x)


def _reciprocal(model: Model, node: Node, x: Tensor) -> Tensor:
    return model.add("DIV", model.constant(1, x), x)


def _linear(model: Model, node: Node, x: Tensor) -> Tensor:
    model.notes.add(detours.COMPOSED)
    alpha, beta = (model.constant(node.attrs[name], x) for name in ("alpha", "beta"))
    return model.add("ADD", model.add("MUL", x, alpha), beta)


def _hard_sigmoid(model: Model, node: Node, x: Tensor) -> Tensor:
    return clamp(model, _linear(model, node, x), 0, 1, x)


def _elu(model: Model, node: Node, x: Tensor) -> Tensor:
    """LiteRT's ELU has no alpha. It keeps the sign, so a LEAKY_RELU after it scales the right part."""
    if node.attrs["alpha"] == 1:
        return model.add("ELU", x, like=node.outputs[0])
    model.notes.add(detours.COMPOSED)
    return model.add("LEAKY_RELU", model.add("ELU", x), how=options("LeakyRelu", alpha=node.attrs["alpha"]))


def _silu(model: Model, node: Node, x: Tensor) -> Tensor:
    model.notes.add(detours.COMPOSED)
    return model.add("MUL", x, model.add("LOGISTIC", x))


def _softplus(model: Model, node: Node, x: Tensor) -> Tensor:
    """max(x, 0) + ln(1 + exp(-|x|)), in which nothing overflows."""
    model.notes.add(detours.COMPOSED)
    power = model.add("EXP", model.add("NEG", model.add("ABS", x)))
    return model.add("ADD", model.add("RELU", x), model.add("LOG", model.add("ADD", power, model.constant(1, x))))


def _softmax(model: Model, node: Node, x: Tensor) -> list[Tensor]:
    out, how = node.outputs[0], options("Softmax", beta=node.attrs["beta"])
    return along_last(model, node, x, lambda rows: [model.add("SOFTMAX", rows, like=shaped(out, rows.shape), how=how)])


def _log_softmax(model: Model, node: Node, x: Tensor) -> list[Tensor]:
    if node.attrs["beta"] != 1:
        model.notes.add(detours.COMPOSED)
        x = model.add("MUL", x, model.constant(node.attrs["beta"], x))
    out = node.outputs[0]
    return along_last(model, node, x, lambda rows: [model.add("LOG_SOFTMAX", rows, like=shaped(out, rows.shape))])


def _softmax_codes(node: Node) -> bool:
    return has_fixed_codes(node, 2, -1) if node.types == "QSYMM16" else has_fixed_codes(node, 1, 0)


ROWS = {
    **{name: Row(direct(name.upper())) for name in ("sign", "neg", "floor", "ceil")},
    **{
        name: Row(direct(name.upper()), Codes.ANY)
        for name in ("exp", "log", "sin", "cos", "sqrt", "rsqrt", "tanh", "hard_swish")
    },
    "abs": Row(lambda model, node, x: wrapping(model, "ABS", node, x), Codes.ANY),
    "square": Row(_square),
    "round": Row(_round),
    "reciprocal": Row(_reciprocal),
    "linear": Row(_linear),
    "hard_sigmoid": Row(_hard_sigmoid),
    "sigmoid": Row(direct("LOGISTIC"), Codes.ANY),
    "leaky_relu": Row(direct("LEAKY_RELU", lambda node: options("LeakyRelu", alpha=node.attrs["alpha"])), Codes.ANY),
    "gelu": Row(direct("GELU", lambda node: options("Gelu", approximate=node.attrs["approximate"])), Codes.ANY),
    "elu": Row(_elu, Codes.ANY, lambda node: node.attrs["alpha"] == 1),
    "silu": Row(_silu),
    "softplus": Row(_softplus),
    "softmax": Row(_softmax, Codes.ANY, _softmax_codes),
    "log_softmax": Row(
        _log_softmax, Codes.ANY, lambda node: node.attrs["beta"] == 1 and has_fixed_codes(node, 16, -255 / 16)
    ),
}
