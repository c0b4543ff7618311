"""The error that legal rewrites add to a chain's float results, beyond that of its operators one by one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from opcert.spec.operator import Spec
from opcert.vocabulary.dtypes import Array
from opcert.vocabulary.graph import Node
from opcert_reference.accuracy.rule import roundings
from opcert_reference.formats import Float
from opcert_reference.interval import Interval
from opcert_reference.operator import Use, activated

_ADDING = ("add", "sub")


@dataclass(frozen=True, slots=True)
class _Run:
    """Linear steps with constant operands, which a compiler may multiply out."""

    steps: int
    magnitude: Array
    """The result if no terms of the multiplied-out form cancelled."""


class Fusion:
    """Follows one stimulus through a chain, and is asked about each result in order."""

    def __init__(self) -> None:
        self._runs: dict[str, _Run] = {}
        self._joining: dict[str, Callable[[Interval], Array]] = {}
        """For a result: its error if an addend joins its sum."""

    def slack(
        self, spec: Spec, node: Node, use: Use, operands: Sequence[Interval | None], allowances: frozenset[str]
    ) -> Array | None:
        if not isinstance(use.out, Float):
            return None
        errors = self._joined(node, operands) if node.op in _ADDING else []
        run = self._run(spec, node, use, operands)
        if run and run.steps > 1:
            errors.append(roundings(2 * run.steps, use.out.u) * run.magnitude)
        if not activated(node.attrs):
            name = node.outputs[use.index].name
            self._joining[name] = partial(spec.operator.joined, use, operands, allowances)
            if run:
                self._runs[name] = run
        return sum(errors, np.zeros(())) if errors else None

    def _joined(self, node: Node, operands: Sequence[Interval | None]) -> list[Array]:
        """As in C += A B, either operand may start the sum that gives the other."""
        shape = node.outputs[0].shape
        return [
            self._joining[tensor.name](other.rearranged(partial(np.broadcast_to, shape=shape)))
            for tensor, other in zip(node.inputs, reversed(operands), strict=True)
            if tensor and other and tensor.name in self._joining and tensor.shape == shape
        ]

    def _run(self, spec: Spec, node: Node, use: Use, operands: Sequence[Interval | None]) -> _Run | None:
        """The run that ends at this node, if the node is such a step."""
        present = [(index, each) for index, each in enumerate(node.inputs) if each]
        varying = [(index, each) for index, each in present if each.role != "constant"] or present[:1]
        if len(varying) != 1:
            return None
        ((index, tensor),) = varying
        if spec.input_at(index)[0] not in spec.file.linear:
            return None
        magnitudes = [None if each is None else each.magnitude for each in operands]
        before = self._runs.get(tensor.name)
        if before:
            magnitudes[index] = before.magnitude
        return _Run(before.steps + 1 if before else 1, spec.operator.magnitude(use, magnitudes))
