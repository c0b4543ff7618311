"""Operators that are one formula. Each can lead a kernel or follow in one."""

from collections.abc import Callable, Mapping
from itertools import zip_longest

from opcert.backend import Node
from opcert_opencl.attributes import FLAG, LAYOUT, NOT_NEGATIVE, NUMBER, POSITIVE, Attribute, whole, wholes
from opcert_opencl.axes import along, broadcast, is_nchw, normalized, plain
from opcert_opencl.limits import ACTIVATION, OVERFLOW
from opcert_opencl.operator import Lowering, Operator, one_sweep, present, require
from opcert_opencl.signatures import (
    ALL,
    FLOATS,
    INTEGERS,
    NUMBERS,
    QUANTIZED,
    REALS,
    Signatures,
    conversions,
    signatures,
)

Formula = str | Mapping[str, str]


def _broadcasting(node: Node) -> Lowering:
    tensors = present(node)
    shape: list[int] = []
    for sizes in zip_longest(*(reversed(tensor.shape) for tensor in tensors), fillvalue=1):
        expanded = set(sizes) - {1}
        require(len(expanded) <= 1, "the inputs' shapes do not broadcast")
        shape.insert(0, expanded.pop() if expanded else 1)
    return one_sweep(tuple(shape), [broadcast(tensor, len(shape)) for tensor in tensors])


def _clamp(node: Node) -> Lowering:
    require(node.attrs["min"] <= node.attrs["max"], "min is above max")
    return _broadcasting(node)


def _fake_quantize(node: Node) -> Lowering:
    least, most = node.attrs["codes"]
    require(least <= node.attrs["zero_point"] <= most, "the zero point is not one of the codes")
    return _broadcasting(node)


def _fill(node: Node) -> Lowering:
    return one_sweep(node.attrs["shape"], [])


def _batch_norm(node: Node) -> Lowering:
    x, *vectors = present(node)
    lane = normalized(1 if is_nchw(node) else -1, x)
    require(all(each.shape == (x.shape[lane],) for each in vectors), "a parameter needs one value for each channel")
    return one_sweep(x.shape, [plain(x), *(along(each, lane) for each in vectors)])


def _formula(
    inputs: str,
    code: Formula,
    types: Signatures,
    lower: Callable[[Node], Lowering] = _broadcasting,
    /,
    **attrs: Attribute,
) -> Operator:
    return Operator(inputs.split(), types, code, lower, attrs, reach="element")


def _unary(code: Formula, types: tuple[str, ...]) -> Operator:
    return _formula("x", code, signatures("T T", types))


def _binary(code: Formula, types: tuple[str, ...], **attrs: Attribute) -> Operator:
    return _formula("a b", code, signatures("T T T", types), **attrs)


def _arithmetic(code: Formula) -> Operator:
    types = signatures("T T T", NUMBERS) | signatures("U8 T S16", ("U8", "S16"))
    return _formula("a b", code, types, overflow=OVERFLOW, activation=ACTIVATION)


def _comparison(relation: str) -> Operator:
    code = dict.fromkeys(("float", "integer"), f"$a {relation} $b")
    code["quantized"] = f"excess($a.units, $a.scale, $b.units, $b.scale) {relation} 0"
    return _formula("a b", code, signatures("T T BOOL", NUMBERS))


_UNQUANTIZED = (*FLOATS, *INTEGERS, "BOOL")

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
    "clamp": _formula("x", "CONFINE($x, $min, $max)", signatures("T T", NUMBERS), _clamp, min=NUMBER, max=NUMBER),
    "cast": _formula("x", "$x", conversions(_UNQUANTIZED, _UNQUANTIZED), saturate=FLAG),
    "quantize": _formula("x", "$x", conversions(REALS, QUANTIZED)),
    "dequantize": _formula("x", "$x", conversions(QUANTIZED, FLOATS)),
    "constant": _formula("value", "$value", signatures("T T", ALL)),
    "fill": _formula("", "$value", signatures("T", NUMBERS), _fill, shape=wholes(least=0), value=NUMBER),
    "fake_quantize": _formula(
        "x",
        "(CONFINE(rint($x / $scale) + $zero_point, $codes.x, $codes.y) - $zero_point) * $scale",
        signatures("T T", FLOATS),
        _fake_quantize,
        scale=POSITIVE,
        zero_point=whole(),
        codes=wholes(2),
    ),
    "batch_norm": _formula(
        "x mean variance scale offset",
        "($x - $mean) * (rsqrt($variance + $epsilon) * $scale) + $offset",
        signatures("T T T T T T", FLOATS) | signatures("T F32 F32 F32 F32 T", QUANTIZED),
        _batch_norm,
        epsilon=NOT_NEGATIVE,
        layout=LAYOUT,
        activation=ACTIVATION,
    ),
}
