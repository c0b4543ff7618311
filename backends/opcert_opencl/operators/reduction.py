"""Reductions, running sums, and searches for the largest or the smallest elements."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from opcert.backend import Node
from opcert_opencl.attributes import FLAG, whole, wholes
from opcert_opencl.axes import normalized, plain
from opcert_opencl.operator import Lowering, Operand, Operator, present, require
from opcert_opencl.operators.rows import along_axis, rows
from opcert_opencl.signatures import ALL, FLOATS, NUMBERS, QUANTIZED, conversions, signatures
from opcert_opencl.templates import template

_INDICES = ("S32", "S64")
_SUMMED = (*FLOATS, *_INDICES)


def _without(node: Node, axes: Sequence[int]) -> Lowering:
    (x,) = present(node)
    reduced = sorted({normalized(axis, x) for axis in axes})
    require(len(reduced) == len(axes), "an axis is named twice")
    if node.attrs["keep_dims"]:
        return rows(tuple(1 if axis in reduced else size for axis, size in enumerate(x.shape)), [plain(x)], reduced)
    kept = [axis for axis in range(len(x.shape)) if axis not in reduced]
    shape = tuple(x.shape[axis] for axis in kept)
    return rows(shape, [Operand(x, kept + reduced)], range(len(kept), len(x.shape)))


def _reduce(node: Node, start: float) -> Lowering:
    dtype, lowering = node.outputs[0].dtype, _without(node, node.attrs["axes"])
    (sweep,) = lowering.sweeps
    if dtype.kind in ("integer", "bool"):
        require(sweep.parameters["count"] or node.op != "reduce_mean", "the mean of no integers divides by zero")
        least, most = (0, 1) if dtype.kind == "bool" else (np.iinfo(dtype.storage).min, np.iinfo(dtype.storage).max)
        start = max(least, min(start, most))
    return replace(lowering, sweeps=[replace(sweep, parameters={**sweep.parameters, "start": start})])


def _reduction(types: Sequence[str], start: float, **blanks: str) -> Operator:
    attributes = {"axes": wholes(), "keep_dims": FLAG}
    code = template("reduce", **blanks, sum="totals[lane]")
    return Operator(["x"], signatures("T T", types), code, partial(_reduce, start=start), attributes, scheme="team")


def _sum(types: Sequence[str], term: str, result: str) -> Operator:
    """Codes are summed as integers, and scaled once."""
    return _reduction(types, 0, accumulator="$total", element="$x.units", term=term, combine="SUM", result=result)


def _fold(types: Sequence[str], start: float, combine: str) -> Operator:
    return _reduction(
        types, start, accumulator="$number", element="$x", term="values[lane]", combine=combine, result="$sum"
    )


def _search(node: Node) -> Lowering:
    lowering = _without(node, [node.attrs["axis"]])
    require(lowering.sweeps[0].parameters["count"], "the axis has no elements")
    return lowering


def _arg(beats: str) -> Operator:
    attributes = {"axis": whole(), "keep_dims": FLAG, "last": FLAG}
    return Operator(["x"], conversions(ALL, _INDICES), template("arg_extreme", beats=beats), _search, attributes)


def _top_k(node: Node) -> Lowering:
    (x,), k = present(node), node.attrs["k"]
    axis, types = normalized(node.attrs["axis"], x), [each.dtype.name for each in node.outputs]
    require(k <= x.shape[axis], f"k is {k}, but the axis has {x.shape[axis]} elements")
    require(types in ([x.dtype.name, each] for each in _INDICES), "the outputs must be values of x's type, and indices")
    shape = (*x.shape[:axis], k, *x.shape[axis + 1 :])
    (sweep,) = along_axis(node).sweeps
    return Lowering([shape, shape], [sweep, replace(sweep, output=1)])


OPERATORS = {
    "reduce_sum": _sum(_SUMMED + QUANTIZED, "values[lane]", "$sum * $x.scale"),
    "reduce_mean": _sum(_SUMMED + QUANTIZED, "values[lane]", "$sum * $x.scale / count"),
    "reduce_sum_square": _sum(_SUMMED, "values[lane] * values[lane]", "$sum"),
    "reduce_prod": _fold(_SUMMED + QUANTIZED, 1, "PRODUCT"),
    "reduce_max": _fold(ALL, -math.inf, "MAXIMUM"),
    "reduce_min": _fold(ALL, math.inf, "MINIMUM"),
    "arg_max": _arg("ABOVE"),
    "arg_min": _arg("BELOW"),
    "cumsum": Operator(
        ["x"],
        signatures("T T", _SUMMED),
        template("cumsum"),
        along_axis,
        {"axis": whole(), "exclusive": FLAG, "reverse": FLAG},
        reach="row",
    ),
    "top_k": Operator(
        ["x"],
        signatures("T T", NUMBERS) | conversions(NUMBERS, _INDICES),
        (template("top_k", result="keys[j] * $x.scale"), template("top_k", result="indices[j]")),
        _top_k,
        {"k": whole(0), "axis": whole(), "largest": FLAG},
    ),
}
