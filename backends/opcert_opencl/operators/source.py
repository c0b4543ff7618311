"""Operators that make a tensor from constants and attributes."""

from opcert.backend import Node
from opcert_opencl.attributes import NUMBER, wholes
from opcert_opencl.operator import Lowering, one_sweep
from opcert_opencl.operators.formulas import formula
from opcert_opencl.signatures import (
    ALL,
    NUMBERS,
    signatures,
)


def _fill(node: Node) -> Lowering:
    return one_sweep(node.attrs["shape"], [])


OPERATORS = {
    "constant": formula("value", "$value", signatures("T T", ALL)),
    "fill": formula("", "$value", signatures("T", NUMBERS), _fill, shape=wholes(least=0), value=NUMBER),
}
