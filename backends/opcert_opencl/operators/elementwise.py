"""Arithmetic, logic, unary functions and activations."""

from opcert.backend import Node
from opcert_opencl.attributes import FLAG, NUMBER, Attribute
from opcert_opencl.limits import ACTIVATION, OVERFLOW
from opcert_opencl.operator import Lowering, Operator, require
from opcert_opencl.operators.formulas import Formula, broadcasting, formula
from opcert_opencl.signatures import ALL, FLOATS, INTEGERS, NUMBERS, REALS, signatures

_BOOL = ("BOOL",)


def _clamp(node: Node) -> Lowering:
    require(node.attrs["min"] <= node.attrs["max"], "min is above max")
    return broadcasting(node)


def _by_kind(real: str, integer: str) -> Formula:
    return {"float": real, "quantized": real, "integer": integer}


def _wrapping(real: str) -> Formula:
    """Integers go through ulong, since a long must not overflow."""
    return _by_kind(real, "as_long({})".format(real.replace("$", "(ulong)$")))


def _unary(code: Formula, types: tuple[str, ...], **attrs: Attribute) -> Operator:
    return formula("x", code, signatures("T T", types), **attrs)


def _binary(code: Formula, types: tuple[str, ...], **attrs: Attribute) -> Operator:
    return formula("a b", code, signatures("T T T", types), **attrs)


def _arithmetic(code: str) -> Operator:
    types = signatures("T T T", NUMBERS) | signatures("U8 T S16", ("U8", "S16"))
    return formula("a b", _wrapping(code), types, overflow=OVERFLOW, activation=ACTIVATION)


def _comparison(relation: str, types: tuple[str, ...] = NUMBERS) -> Operator:
    code = dict.fromkeys(("float", "integer", "bool"), f"$a {relation} $b")
    code["quantized"] = f"excess($a.units, $a.scale, $b.units, $b.scale) {relation} 0"
    return formula("a b", code, signatures("T T BOOL", types))


OPERATORS = {
    "add": _arithmetic("$a + $b"),
    "sub": _arithmetic("$a - $b"),
    "mul": _arithmetic("$a * $b"),
    "div": _binary("$a / $b", NUMBERS, activation=ACTIVATION),
    "floor_div": _binary(_by_kind("floor(real_quotient($a, $b))", "floor_quotient($a, $b)"), FLOATS + INTEGERS),
    "maximum": _binary("MAXIMUM($a, $b)", NUMBERS),
    "minimum": _binary("MINIMUM($a, $b)", NUMBERS),
    "pow": _binary(_by_kind("pow($a, $b)", "whole_power($a, $b)"), NUMBERS),
    "squared_difference": _binary(_wrapping("($a - $b) * ($a - $b)"), NUMBERS),
    "prelu": _binary("$a < 0 ? $a * $b : $a", REALS),
    "equal": _comparison("==", ALL),
    "not_equal": _comparison("!=", ALL),
    "greater": _comparison(">"),
    "greater_equal": _comparison(">="),
    "less": _comparison("<"),
    "less_equal": _comparison("<="),
    "logical_and": _binary("$a && $b", _BOOL),
    "logical_or": _binary("$a || $b", _BOOL),
    "logical_not": _unary("!$x", _BOOL),
    "bitwise_and": _binary("$a & $b", INTEGERS),
    "bitwise_or": _binary("$a | $b", INTEGERS),
    "bitwise_xor": _binary("$a ^ $b", INTEGERS),
    "bitwise_not": _unary("~$x", INTEGERS),
    "select": formula("condition a b", "$condition ? $a : $b", signatures("BOOL T T T", ALL)),
    "abs": _unary(_by_kind("fabs($x)", "as_long(abs($x))"), NUMBERS),
    "neg": _unary(_wrapping("-$x"), NUMBERS),
    "sign": _unary("($x > 0) - ($x < 0)", NUMBERS),
    "exp": _unary("exp($x)", REALS),
    "log": _unary("log($x)", REALS),
    "sin": _unary("sin($x)", REALS),
    "cos": _unary("cos($x)", REALS),
    "erf": _unary("erf($x)", REALS),
    "sqrt": _unary("sqrt($x)", REALS),
    "rsqrt": _unary("rsqrt($x)", REALS),
    "reciprocal": _unary("1 / $x", REALS),
    "square": _unary(_wrapping("$x * $x"), NUMBERS),
    "floor": _unary("floor($x)", FLOATS),
    "ceil": _unary("ceil($x)", FLOATS),
    "round": _unary("$ties_away ? round($x) : rint($x)", FLOATS, ties_away=FLAG),
    "relu": _unary("MAXIMUM($x, 0)", NUMBERS),
    "clamp": formula("x", "CONFINE($x, $min, $max)", signatures("T T", NUMBERS), _clamp, min=NUMBER, max=NUMBER),
    "leaky_relu": _unary("$x < 0 ? $alpha * $x : $x", REALS, alpha=NUMBER),
    "linear": _unary("$alpha * $x + $beta", REALS, alpha=NUMBER, beta=NUMBER),
    "elu": _unary("$x > 0 ? $x : $alpha * expm1($x)", REALS, alpha=NUMBER),
    "sigmoid": _unary("logistic($x)", REALS),
    "tanh": _unary("tanh($x)", REALS),
    "softplus": _unary("fmax($x, 0) + log1p(exp(-fabs($x)))", REALS),
    "gelu": _unary("$x * gelu_gate($x, $approximate)", REALS, approximate=FLAG),
    "silu": _unary("$x * logistic($x)", REALS),
    "hard_sigmoid": _unary("CONFINE($alpha * $x + $beta, 0, 1)", REALS, alpha=NUMBER, beta=NUMBER),
    "hard_swish": _unary("$x * (CONFINE($x + 3, 0, 6) / 6)", REALS),
}
