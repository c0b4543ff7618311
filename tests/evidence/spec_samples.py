"""The specs' own cases, with their real operands, for a source that can compute on any input."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from opcert.case.assembly import build
from opcert.case.evaluation import decoded, evaluate, use_of
from opcert.spec import catalogue
from opcert.spec.selection import Selection, select
from opcert.vocabulary.graph import Node


@dataclass(frozen=True)
class Sample:
    """One stimulus of one case."""

    id: str
    node: Node
    arrays: list

    @np.errstate(all="ignore")
    def operands(self):
        """In float64 or int64, decoded without the reference."""
        return [tensor and _real(tensor, array) for tensor, array in zip(self.node.inputs, self.arrays, strict=True)]

    @cached_property
    @np.errstate(all="ignore")
    def unrounded(self):
        """The reference's results, before they are stored."""
        use = use_of(self.node.inputs, self.node.outputs[0], self.node.attrs)
        return catalogue.load()[self.node.op].operator.reals(use, decoded(use, self.arrays))

    @cached_property
    def stored(self):
        return several(evaluate(self.node, *self.arrays))


def several(results):
    """A tuple, from an operator with any number of outputs."""
    return tuple(results) if isinstance(results, tuple | list) else (results,)


def samples(operator, rows):
    """`rows` chooses among the rows of a group."""
    for group in select(catalogue.load(), Selection(globs=(operator,))):
        for row in () if group.invalid else rows(group):
            case = build(group, row, seed=0)
            (node,) = case.graph.nodes
            for each in case.stimuli:
                yield Sample(
                    f"{case.id}, {each.name}", node, [tensor and each.values[tensor.name] for tensor in node.inputs]
                )


def scale_of(tensor):
    """In a shape that broadcasts against the tensor."""
    return np.reshape(tensor.scale, [-1 if axis == tensor.channel_axis else 1 for axis in range(len(tensor.shape))])


def _real(tensor, array):
    if tensor.scale is None:
        return array.astype(np.float64 if tensor.dtype.kind == "float" else np.int64)
    return np.asarray((array.astype(np.float64) - tensor.zero_point) * scale_of(tensor))
