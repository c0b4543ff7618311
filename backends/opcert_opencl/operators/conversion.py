"""Conversions between types, which loading and storing do by themselves."""

from opcert.backend import Node
from opcert_opencl.attributes import FLAG, POSITIVE, whole, wholes
from opcert_opencl.operator import Lowering, require
from opcert_opencl.operators.formulas import broadcasting, formula
from opcert_opencl.signatures import (
    FLOATS,
    INTEGERS,
    QUANTIZED,
    REALS,
    conversions,
    signatures,
)


def _fake_quantize(node: Node) -> Lowering:
    least, most = node.attrs["codes"]
    require(least <= node.attrs["zero_point"] <= most, "the zero point is not one of the codes")
    return broadcasting(node)


_UNQUANTIZED = (*FLOATS, *INTEGERS, "BOOL")
_CODES = (*QUANTIZED, "QSYMM8_PER_CHANNEL")

OPERATORS = {
    "cast": formula("x", "$x", conversions(_UNQUANTIZED, _UNQUANTIZED), saturate=FLAG),
    "quantize": formula("x", "$x", conversions(REALS, _CODES)),
    "dequantize": formula("x", "$x", conversions(_CODES, FLOATS)),
    "fake_quantize": formula(
        "x",
        "(CONFINE(rint($x / $scale) + $zero_point, $codes.x, $codes.y) - $zero_point) * $scale",
        signatures("T T", FLOATS),
        _fake_quantize,
        scale=POSITIVE,
        zero_point=whole(),
        codes=wholes(2),
    ),
}
