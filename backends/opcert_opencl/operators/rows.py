"""What reductions and normalizations share. A work item walks one row: all that differs only along the chosen axes."""

import math
from collections.abc import Container, Sequence

from opcert.backend import Node, Shape
from opcert_opencl.axes import normalized, padded_shape, plain, sizes
from opcert_opencl.operator import Lowering, Operand, Sweep, present


def rows(shape: Shape, inputs: Sequence[Operand], lanes: Container[int]) -> Lowering:
    whole_shape = list(enumerate(sizes(inputs[0])))
    extent = tuple(1 if lane in lanes else size for lane, size in whole_shape)
    row = tuple(size if lane in lanes else 1 for lane, size in whole_shape)
    return Lowering([shape], [Sweep(extent, inputs, {"row": padded_shape(row), "count": math.prod(row)})])


def along_axis(node: Node) -> Lowering:
    (x,) = present(node)
    return rows(x.shape, [plain(x)], [normalized(node.attrs["axis"], x)])
