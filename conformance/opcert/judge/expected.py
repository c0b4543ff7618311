"""The values that a case's outputs may have, carried from node to node."""

from collections.abc import Mapping, Sequence

import numpy as np

from opcert.case.assembly import Case
from opcert.case.evaluation import format_of, uses_of
from opcert.spec.operator import Spec
from opcert.vocabulary.graph import Node
from opcert_reference.interval import Interval
from opcert_reference.operator import Folding, Use, activated

Expected = Mapping[str, list[Interval]]
"""For each output, a union of intervals over its stored values."""
Granted = tuple[frozenset[str], ...]
"""The allowances of each node."""


def expected(case: Case, granted: Granted) -> list[Expected]:
    """For each stimulus."""
    uses = [uses_of(node) for node in case.graph.nodes]
    given = {tensor.name: format_of(tensor) for tensor in case.graph.with_role("input", "constant")}
    points = (
        {name: Interval.point(fmt.decode(each.values[name])) for name, fmt in given.items()} for each in case.stimuli
    )
    return [_carried(case, uses, known, granted) for known in points]


def _carried(case: Case, uses: Sequence[Sequence[Use]], known: dict[str, Interval], granted: Granted) -> Expected:
    graph = case.graph
    foldings: dict[str, Folding] = {}
    outputs = {}
    for node, own_uses, (_, spec), allowances in zip(graph.nodes, uses, case.spec.steps, granted, strict=True):
        operands = [known[each.name] if each else None for each in node.inputs]
        for output, use in zip(node.outputs, own_uses, strict=True):
            folding = _folding(spec, node, use, operands, foldings) if case.spec.is_chain else None
            folded = folding if folding and folding.steps > 1 else None
            try:
                bounds = spec.operator.bounds(use, operands, allowances, folded)
            except ValueError as error:
                raise spec.written.places["accuracy"].mistake(f"{case.id} has no bound: {error}") from None
            if folding and not activated(node.attrs):
                foldings[output.name] = folding
            if output.role == "output":
                outputs[output.name] = _finite_only(bounds.stored) if "finite_only" in allowances else bounds.stored
            if node is not graph.nodes[-1]:
                known[output.name] = spec.operator.passed_on(use, bounds)
    return outputs


def _folding(
    spec: Spec, node: Node, use: Use, operands: Sequence[Interval | None], earlier: Mapping[str, Folding]
) -> Folding | None:
    """The run of linear steps that ends at this node, if the node is such a step."""
    present = [(index, each) for index, each in enumerate(node.inputs) if each]
    varying = [(index, each) for index, each in present if each.role != "constant"] or present[:1]
    if len(varying) != 1 or node.outputs[use.index].dtype.kind != "float":
        return None
    ((index, tensor),) = varying
    if spec.input_at(index)[0] not in spec.file.linear:
        return None
    magnitudes = [None if each is None else each.magnitude for each in operands]
    before = earlier.get(tensor.name)
    if before:
        magnitudes[index] = before.magnitude
    return Folding(before.steps + 1 if before else 1, spec.operator.magnitude(use, magnitudes))


def _finite_only(union: list[Interval]) -> list[Interval]:
    """Finite inputs can still have a result that is not."""
    usual = union[0]
    return [*union, usual.unbounded(~(np.isfinite(usual.lo) & np.isfinite(usual.hi)))]
