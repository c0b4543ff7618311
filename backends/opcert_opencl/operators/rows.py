"""Reductions and normalizations. A work item walks one row: all that differs only along the chosen axes."""

import math
from collections.abc import Container, Sequence

from opcert.backend import Node, Shape
from opcert_opencl.attributes import FLAG, NOT_NEGATIVE, POSITIVE, Attribute, whole, wholes
from opcert_opencl.axes import broadcast, normalized, padded_shape, plain, sizes
from opcert_opencl.operator import Lowering, Operand, Operator, Sweep, present, require, zero
from opcert_opencl.signatures import FLOATS, REALS, signatures
from opcert_opencl.templates import template


def _rows(shape: Shape, inputs: Sequence[Operand], lanes: Container[int]) -> Lowering:
    whole_shape = list(enumerate(sizes(inputs[0])))
    extent = tuple(1 if lane in lanes else size for lane, size in whole_shape)
    row = tuple(size if lane in lanes else 1 for lane, size in whole_shape)
    return Lowering(shape, [Sweep(extent, inputs, {"row": padded_shape(row), "count": math.prod(row)})])


def _reduce(node: Node) -> Lowering:
    (x,) = present(node)
    reduced = sorted({normalized(axis, x) for axis in node.attrs["axes"]})
    require(len(reduced) == len(node.attrs["axes"]), "an axis is named twice")
    if node.attrs["keep_dims"]:
        return _rows(tuple(1 if axis in reduced else size for axis, size in enumerate(x.shape)), [plain(x)], reduced)
    kept = [axis for axis in range(len(x.shape)) if axis not in reduced]
    shape = tuple(x.shape[axis] for axis in kept)
    return _rows(shape, [Operand(x, kept + reduced)], range(len(kept), len(x.shape)))


def _along_axis(node: Node) -> Lowering:
    (x,) = present(node)
    return _rows(x.shape, [plain(x)], [normalized(node.attrs["axis"], x)])


def _layer_norm(node: Node) -> Lowering:
    x, *affine = present(node)
    first, rank = normalized(node.attrs["axis"], x), len(x.shape)
    require(all(each.shape == x.shape[first:] for each in affine), "the scale and the offset need the shape of a row")
    scale, *offset = (broadcast(each, rank) for each in affine)
    return _rows(x.shape, [plain(x), scale, *(offset or [zero(x.dtype)])], range(first, rank))


def _reduction(result: str, types: Sequence[str]) -> Operator:
    attributes = {"axes": wholes(), "keep_dims": FLAG}
    return Operator(["x"], signatures("T T", types), template("reduce", result=result), _reduce, attributes)


def _normalization(name: str, **attributes: Attribute) -> Operator:
    return Operator(["x"], signatures("T T", REALS), template(name), _along_axis, attributes, reach="row")


OPERATORS = {
    "reduce_sum": _reduction("total", (*FLOATS, "S32")),
    "reduce_mean": _reduction("total * $x.scale / count", REALS),
    "softmax": _normalization("softmax", axis=whole(), beta=POSITIVE),
    "l2_norm": _normalization("l2_norm", axis=whole(), epsilon=NOT_NEGATIVE),
    "layer_norm": Operator(
        ["x", "scale", "offset"],
        signatures("T T T T", FLOATS),
        template("layer_norm"),
        _layer_norm,
        {"axis": whole(), "epsilon": NOT_NEGATIVE},
        reach="row",
        optional=1,
    ),
}
