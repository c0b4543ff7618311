"""Operators that make a tensor from constants, attributes or a shape."""

import math
from fractions import Fraction

import numpy as np

from opcert.backend import Node
from opcert_opencl.attributes import NUMBER, wholes
from opcert_opencl.axes import plain
from opcert_opencl.operator import Lowering, Operator, one_sweep, present, require
from opcert_opencl.operators.formulas import formula
from opcert_opencl.signatures import ALL, NUMBERS, conversions, signatures
from opcert_opencl.templates import template


def _fill(node: Node) -> Lowering:
    return one_sweep(node.attrs["shape"], [])


def _range(node: Node) -> Lowering:
    start, limit, step = values = [node.attrs[name] for name in ("start", "limit", "step")]
    require(step and all(map(math.isfinite, values)), "the attributes must be finite, and the step cannot be zero")
    if (dtype := node.outputs[0].dtype).kind == "integer":
        info = np.iinfo(dtype.storage)
        require(info.min <= min(values) and max(values) <= info.max, f"an attribute is beyond {dtype.name}")
    count = math.ceil((Fraction(limit) - Fraction(start)) / Fraction(step))
    return one_sweep((max(count, 0),), [], delta=step)


def _shape(node: Node) -> Lowering:
    (x,) = present(node)
    require(max(x.shape, default=0) < 2**31, "a size is beyond 32 bits")
    return one_sweep((len(x.shape),), [plain(x)], values=x.shape)


def _rank(node: Node) -> Lowering:
    (x,) = present(node)
    return one_sweep((), [plain(x)], values=[len(x.shape)])


OPERATORS = {
    "constant": formula("value", "$value", signatures("T T", ALL)),
    "fill": formula("", "$value", signatures("T", ALL), _fill, shape=wholes(least=0), value=NUMBER),
    "range": Operator(
        [], signatures("T", NUMBERS), template("range"), _range, {"start": NUMBER, "limit": NUMBER, "step": NUMBER}
    ),
    "shape": Operator(["x"], conversions(ALL, ("S32", "S64")), template("listed"), _shape),
    "rank": Operator(["x"], signatures("T S32", ALL), template("listed"), _rank),
}
