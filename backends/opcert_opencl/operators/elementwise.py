"""Arithmetic, logic, unary functions and activations."""

from opcert.backend import Node
from opcert_opencl.attributes import NUMBER, Attribute
from opcert_opencl.limits import ACTIVATION, OVERFLOW
from opcert_opencl.operator import Lowering, Operator, require
from opcert_opencl.operators.formulas import Formula, broadcasting, formula
from opcert_opencl.signatures import (
    FLOATS,
    NUMBERS,
    REALS,
    signatures,
)


def _clamp(node: Node) -> Lowering:
    require(node.attrs["min"] <= node.attrs["max"], "min is above max")
    return broadcasting(node)


def _unary(code: Formula, types: tuple[str, ...]) -> Operator:
    return formula("x", code, signatures("T T", types))


def _binary(code: Formula, types: tuple[str, ...], **attrs: Attribute) -> Operator:
    return formula("a b", code, signatures("T T T", types), **attrs)


def _arithmetic(code: Formula) -> Operator:
    types = signatures("T T T", NUMBERS) | signatures("U8 T S16", ("U8", "S16"))
    return formula("a b", code, types, overflow=OVERFLOW, activation=ACTIVATION)


def _comparison(relation: str) -> Operator:
    code = dict.fromkeys(("float", "integer"), f"$a {relation} $b")
    code["quantized"] = f"excess($a.units, $a.scale, $b.units, $b.scale) {relation} 0"
    return formula("a b", code, signatures("T T BOOL", NUMBERS))


OPERATORS = {
    "add": _arithmetic("$a + $b"),
    "sub": _arithmetic("$a - $b"),
    "mul": _arithmetic("$a * $b"),
    "div": _binary("$a / $b", NUMBERS, activation=ACTIVATION),
    "maximum": _binary("MAXIMUM($a, $b)", NUMBERS),
    "minimum": _binary("MINIMUM($a, $b)", NUMBERS),
    "equal": _comparison("=="),
    "greater": _comparison(">"),
    "exp": _unary("exp($x)", REALS),
    "rsqrt": _unary("rsqrt($x)", REALS),
    "floor": _unary("floor($x)", FLOATS),
    "relu": _unary("MAXIMUM($x, 0)", NUMBERS),
    "sigmoid": _unary("1 / (1 + exp(-$x))", REALS),
    "clamp": formula("x", "CONFINE($x, $min, $max)", signatures("T T", NUMBERS), _clamp, min=NUMBER, max=NUMBER),
}
