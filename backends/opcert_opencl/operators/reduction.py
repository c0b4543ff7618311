"""Reductions."""

from collections.abc import Sequence

from opcert.backend import Node
from opcert_opencl.attributes import FLAG, wholes
from opcert_opencl.axes import normalized, plain
from opcert_opencl.operator import Lowering, Operand, Operator, present, require
from opcert_opencl.operators.rows import rows
from opcert_opencl.signatures import FLOATS, REALS, signatures
from opcert_opencl.templates import template


def _reduce(node: Node) -> Lowering:
    (x,) = present(node)
    reduced = sorted({normalized(axis, x) for axis in node.attrs["axes"]})
    require(len(reduced) == len(node.attrs["axes"]), "an axis is named twice")
    if node.attrs["keep_dims"]:
        return rows(tuple(1 if axis in reduced else size for axis, size in enumerate(x.shape)), [plain(x)], reduced)
    kept = [axis for axis in range(len(x.shape)) if axis not in reduced]
    shape = tuple(x.shape[axis] for axis in kept)
    return rows(shape, [Operand(x, kept + reduced)], range(len(kept), len(x.shape)))


def _reduction(result: str, types: Sequence[str]) -> Operator:
    attributes = {"axes": wholes(), "keep_dims": FLAG}
    return Operator(["x"], signatures("T T", types), template("reduce", result=result), _reduce, attributes)


OPERATORS = {
    "reduce_sum": _reduction("total", (*FLOATS, "S32")),
    "reduce_mean": _reduction("total * $x.scale / count", REALS),
}
