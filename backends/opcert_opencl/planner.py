"""From a valid graph to its launches."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from opcert.backend import Graph, Tensor
from opcert_opencl import schemes
from opcert_opencl.axes import padded_shape
from opcert_opencl.draft import Draft, drafts
from opcert_opencl.fusion import cut
from opcert_opencl.hazards import reads, safeguarded
from opcert_opencl.heuristic import Choice, Heuristic
from opcert_opencl.operators import OPERATORS
from opcert_opencl.recipe import Recipe, Step
from opcert_opencl.variants import PLAIN


@dataclass(frozen=True, slots=True)
class Launch:
    recipe: Recipe
    work_items: int
    values: Sequence[Mapping[str, Any]]
    """For each step, its operands and parameters by name."""
    specialized: bool
    """Whether the values are compiled in."""

    @property
    def image(self) -> Tensor | None:
        return self.values[0]["weights"].tensor if self.recipe.image else None

    @property
    def in_place(self) -> bool:
        return any(each["out"].tensor.alias for each in self.values)


def plan(graph: Graph, heuristic: Heuristic) -> list[Launch]:
    groups = safeguarded(cut(graph.nodes))
    return [
        launch
        for index, group in enumerate(groups)
        for draft in drafts(group)
        for launch in _launches(draft, heuristic.choose(draft, graph), reads(groups[index + 1 :]))
    ]


def _launches(draft: Draft, choice: Choice, read_later: Container[str]) -> Iterator[Launch]:
    *early, last = schemes.tiled(draft, choice.variant)
    for each in early:
        yield _launch(each, choice, {each.leader.out.tensor.name})
    yield _launch(last, choice, read_later)


def _launch(draft: Draft, choice: Choice, read_later: Container[str]) -> Launch:
    computed = {work.out.tensor.name: index for index, work in enumerate(draft.works)}
    steps, values = [], []
    for work in draft.works:
        out = work.out.tensor
        inputs = tuple(computed.get(each.tensor.name, each.tensor.dtype) for each in work.inputs)
        steps.append(Step(work.op, inputs, out.dtype, out.role == "output" or out.name in read_later, work.code))
        operands = zip((*OPERATORS[work.op].inputs, "out"), work.operands, strict=True)
        values.append({**work.parameters, **dict(operands)})
    values[0].update(items=draft.items, extent=padded_shape(draft.extent))
    return Launch(
        Recipe(tuple(steps), draft.variant, choice.image and draft.variant is not PLAIN),
        draft.items * draft.team,
        values,
        choice.specialized,
    )
