"""Pools."""

import math
from collections.abc import Callable
from typing import Any

from opcert.backend import Node
from opcert_opencl.attributes import FLAG, Attribute, one_of
from opcert_opencl.axes import sizes
from opcert_opencl.operator import Lowering, Operator, present, require
from opcert_opencl.operators.windows import SPREADING, as_volume, deepened, slide, sliding, steps, window
from opcert_opencl.signatures import NUMBERS, REALS, signatures
from opcert_opencl.templates import template


def _pool(node: Node, **parameters: Any) -> Lowering:
    inputs = [as_volume(node, tensor) for tensor in present(node)]
    return slide(node, inputs, node.attrs["kernel"], sizes(inputs[0])[-1], **parameters)


def _largest(node: Node) -> Lowering:
    return _pool(node, lowest=-math.inf)


def _counting(node: Node, padding: bool) -> Lowering:
    _, *size, _ = sizes(as_volume(node, *present(node)))
    before, after = (deepened(node.attrs["pads"][side::2] if padding else (), 0) for side in (0, 1))
    first, end = [-pad for pad in before], [length + pad for length, pad in zip(size, after, strict=True)]
    return _pool(node, counted=(*first, 0, *end))


def _average(node: Node) -> Lowering:
    return _counting(node, node.attrs["count_padding"])


def _l2(node: Node) -> Lowering:
    if node.attrs["divisor"] == "none":  # no tap is counted, and the kernel then divides by 1
        return _pool(node, counted=())
    return _counting(node, node.attrs["divisor"] == "padded")


def _unpool(node: Node) -> Lowering:
    x, indices = present(node)
    require(indices.shape == x.shape, "the indices need the shape of x")
    return _pool(node, width=sizes(as_volume(node, node.outputs[0]))[-2])


def _max_pool(axes: int) -> Operator:
    code = window(
        parameters="$number lowest",
        accumulator="$number",
        start="lowest",
        element="$x",
        combine="MAXIMUM",
        result="$sum",
    )
    attributes = {**sliding(axes), "kernel": steps(axes), "dilation": steps(axes)}
    return Operator(["x"], signatures("T T", NUMBERS), code, _largest, attributes, scheme="window")


def _sum_pool(axes: int, lower: Callable[[Node], Lowering], term: str, result: str, **divisor: Attribute) -> Operator:
    code = window(
        parameters="int8 counted",
        accumulator="$total",
        element="$x.units",
        term=term,
        result=result,
        count="counted_taps(window, position, taps, counted)",
    )
    attributes = {**sliding(axes), "kernel": steps(axes), **divisor}
    return Operator(["x"], signatures("T T", REALS), code, lower, attributes, scheme="window")


def _avg_pool(axes: int) -> Operator:
    return _sum_pool(axes, _average, "values[lane]", "$sum * $x.scale / $count", count_padding=FLAG)


def _l2_pool(axes: int) -> Operator:
    result = "sqrt((float)$sum / max($count, 1)) * $x.scale"
    return _sum_pool(axes, _l2, "values[lane] * values[lane]", result, divisor=one_of("input", "padded", "none"))


OPERATORS = {
    "max_pool2d": _max_pool(2),
    "max_pool3d": _max_pool(3),
    "avg_pool2d": _avg_pool(2),
    "avg_pool3d": _avg_pool(3),
    "l2_pool2d": _l2_pool(2),
    "max_unpool2d": Operator(
        ["x", "indices"],
        signatures("T S32 T", REALS) | signatures("T S64 T", REALS),
        template("max_unpool"),
        _unpool,
        {**SPREADING, "kernel": steps(2)},
    ),
}
