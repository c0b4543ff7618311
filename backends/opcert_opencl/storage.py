"""How each type is held in memory, and the C that turns it into a number and back.

Kernels compute in float, or in long where all operands are integers. A long holds any sum or product of two
32-bit values, so nothing overflows before a result is saturated, or wrapped through an unsigned type.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from opcert.backend import DTYPES, DType


@dataclass(frozen=True, slots=True)
class Storage:
    ctype: str
    units: str
    """From `{stored}` to the real value, or for a quantized type to the real value over its scale."""
    encode: str
    """From the real `{value}` to what is stored."""


def _integer(ctype: str) -> Storage:
    return Storage(ctype, "(long){stored}", f"as_{ctype}((u{ctype.removeprefix('u')}){{value}})")


def _quantized(ctype: str) -> Storage:
    return Storage(
        ctype, "({stored} - {zero_point})", f"convert_{ctype}_sat(rint({{value}} / {{scale}}) + {{zero_point}})"
    )


_UNSIGNED = {1: "uchar", 2: "ushort", 4: "uint", 8: "ulong"}

STORAGE = {
    DTYPES["F32"]: Storage("float", "{stored}", "{value}"),
    DTYPES["F16"]: Storage("ushort", "decode_half({stored})", "encode_half({value})"),
    DTYPES["BF16"]: Storage("ushort", "decode_bfloat({stored})", "encode_bfloat({value})"),
    DTYPES["S64"]: _integer("long"),
    DTYPES["S32"]: _integer("int"),
    DTYPES["S16"]: _integer("short"),
    DTYPES["S8"]: _integer("char"),
    DTYPES["U8"]: _integer("uchar"),
    DTYPES["BOOL"]: _integer("uchar"),
    DTYPES["QASYMM8"]: _quantized("uchar"),
    DTYPES["QASYMM8_SIGNED"]: _quantized("char"),
    DTYPES["QSYMM8"]: _quantized("char"),
    DTYPES["QSYMM16"]: _quantized("short"),
    DTYPES["QSYMM8_PER_CHANNEL"]: _quantized("char"),
}


def number_type(dtypes: Iterable[DType]) -> str:
    """The C type in which values of these types are computed."""
    return "float" if any(dtype.kind in ("float", "quantized") for dtype in dtypes) else "long"


def converted(expression: str, number: str, out: DType) -> str:
    """An expression of the C type `number`, as a value of the output's kind."""
    if out.kind == "bool":
        return f"({expression}) != 0"
    if out.kind == "integer" and number == "float":
        return f"convert_long_sat({expression})"
    return expression


def unsigned(dtype: DType) -> str:
    """The C type that holds an element's bits."""
    return _UNSIGNED[dtype.storage.itemsize]


def words(dtype: DType, count: int) -> str:
    """The C type that moves so many elements, which take four bytes or more, at once."""
    lanes = dtype.storage.itemsize * count // 4
    return f"uint{lanes}" if lanes > 1 else "uint"
