"""What operators that are one formula share. Each can lead a kernel or follow in one."""

from collections.abc import Callable, Mapping
from itertools import zip_longest

from opcert.backend import Node
from opcert_opencl.attributes import Attribute
from opcert_opencl.axes import broadcast
from opcert_opencl.operator import Lowering, Operator, one_sweep, present, require
from opcert_opencl.signatures import Signatures
from opcert_opencl.templates import template

Formula = str | Mapping[str, str]

_IN_RUNS = template("runs")


def broadcasting(node: Node) -> Lowering:
    tensors = present(node)
    shape: list[int] = []
    for sizes in zip_longest(*(reversed(tensor.shape) for tensor in tensors), fillvalue=1):
        expanded = set(sizes) - {1}
        require(len(expanded) <= 1, "the inputs' shapes do not broadcast")
        shape.insert(0, expanded.pop() if expanded else 1)
    return one_sweep(tuple(shape), [broadcast(tensor, len(shape)) for tensor in tensors])


def formula(
    inputs: str,
    code: Formula,
    types: Signatures,
    lower: Callable[[Node], Lowering] = broadcasting,
    /,
    **attrs: Attribute,
) -> Operator:
    return Operator(inputs.split(), types, code, lower, attrs, reach="element", scheme="runs", tiled_code=_IN_RUNS)
