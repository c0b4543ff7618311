"""Recognizes data on which a kernel that did nothing would happen to be right, so that it can be drawn again."""

from collections.abc import Sequence

import numpy as np

from opcert.case.evaluation import evaluated
from opcert.case.stimuli import Stimulus
from opcert.spec.operator import Spec
from opcert.vocabulary.graph import Node
from opcert_reference.operator import activated

_FEW = 8


def idle(spec: Spec, node: Node, stimuli: Sequence[Stimulus]) -> bool:
    """Whether every result is all zeros, or a copy of one input, or in place leaves some element as it was."""
    output = node.outputs[0]
    if not output.size or not (spec.elementwise or activated(node.attrs) or output.size <= _FEW):
        return False
    inputs = [each for each in node.inputs if each and spec.elementwise]  # elsewhere a copy is no matter of luck
    twins = [each.name for each in inputs if (each.shape, each.dtype) == (output.shape, output.dtype)]
    if len(set(twins)) < len(twins):
        return False  # nor is the result of x - x
    suspects: dict[str | None, object] = dict.fromkeys([None, *twins], True)
    for stimulus in stimuli:
        result = evaluated(spec, node, [stimulus.values[each.name] if each else None for each in node.inputs])[0]
        for name, so_far in list(suspects.items()):
            other = output.zero_point if name is None else stimulus.values[name]
            same = (result == other) | (result != result) & (other != other)
            if name and output.scale is not None:  # a neighbouring code may be accepted too
                same = np.abs(result.astype(np.int64) - other) <= 1
            suspects[name] = same = same & so_far
            if not (same.any() if name and name == output.alias else same.all()):
                del suspects[name]
        if not suspects:
            return False
    return True
