"""The values that a case's outputs may have, carried from node to node."""

from collections.abc import Mapping, Sequence

import numpy as np

from opcert.case.assembly import Case
from opcert.case.evaluation import format_of, uses_of
from opcert.judge.fusion import Fusion
from opcert_reference.interval import Interval
from opcert_reference.operator import Bounds, Use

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
    graph, fusion = case.graph, Fusion()
    discrete: dict[str, list[Interval]] = {}
    """The few values that a tensor may have, if it can have none between them."""
    outputs = {}
    for node, own_uses, (_, spec), allowances in zip(graph.nodes, uses, case.spec.steps, granted, strict=True):
        operands = [known[each.name] if each else None for each in node.inputs]
        readings: list[Sequence[Interval | None]] = [operands]
        if spec.elementwise and len(operands) == 1 and (x := node.inputs[0]) and x.name in discrete:
            readings = [[each] for each in discrete[x.name]]
        for output, use in zip(node.outputs, own_uses, strict=True):
            try:
                slack = fusion.slack(spec, node, use, operands, allowances) if case.spec.is_chain else None
                bounds = Bounds.either([spec.operator.bounds(use, each, allowances, slack) for each in readings])
            except ValueError as error:
                raise spec.written.places["accuracy"].mistake(f"{case.id} has no bound: {error}") from None
            if output.role == "output":
                outputs[output.name] = _finite_only(bounds.stored) if "finite_only" in allowances else bounds.stored
            if node is not graph.nodes[-1]:
                known[output.name] = spec.operator.passed_on(use, bounds)
                if choices := spec.operator.choices(use, bounds):
                    discrete[output.name] = choices
    return outputs


def _finite_only(union: list[Interval]) -> list[Interval]:
    """Finite inputs can still have a result that is not."""
    usual = union[0]
    return [*union, usual.unbounded(~(np.isfinite(usual.lo) & np.isfinite(usual.hi)))]
