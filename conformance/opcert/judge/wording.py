"""Says what was observed, for someone who has the kernel open in another window."""

from collections.abc import Sequence

import numpy as np

from opcert.case.assembly import Case
from opcert.case.stimuli import Stimulus
from opcert.judge.verdicts import Element
from opcert.run.messages import Action, Damage, Where
from opcert.vocabulary.dtypes import Array
from opcert.vocabulary.graph import Graph, Tensor
from opcert_reference.interval import Interval

SHOWN_ELEMENTS = 5
_ACTIONS = {Action.COMPILE: "a new workload", Action.BIND: "new buffers", Action.REFILL: "new data in the same buffers"}


def run(number: int, action: Action, stimulus: Stimulus) -> str:
    return f"run {number} ({stimulus.name} values, {_ACTIONS[action]})"


def damage(found: Damage) -> str:
    return {
        Where.BEFORE: f"wrote {-found.byte} bytes before the start of {found.tensor}",
        Where.AFTER: f"wrote past the end of {found.tensor}, from byte {found.byte} beyond it",
        Where.GAP: f"wrote into a gap between the rows of {found.tensor}, at byte {found.byte}",
        Where.REPLACED: f"wrote to an earlier buffer of {found.tensor}, which it had been told to give up",
        Where.INSIDE: f"changed its input {found.tensor}, at byte {found.byte}",
    }[found.where]


def tensor(described: Tensor) -> str:
    parts = [f"{described.name}: {described.role} {described.dtype} {list(described.shape)}"]
    if isinstance(described.scale, tuple):
        parts.append(f"{len(described.scale)} scales along axis {described.channel_axis}")
    elif described.scale is not None:
        parts.append(f"scale {np.float32(described.scale)!s}, zero point {described.zero_point}")
    parts += [f"{described.row_gap} unused elements after each row"] * bool(described.row_gap)
    parts += ["unaligned"] * bool(described.offset) + [f"in place on {described.alias}"] * bool(described.alias)
    return ", ".join(parts)


def elements(
    case: Case, stimulus: Stimulus, output: Tensor, seen: Array, wrong: Array, union: Sequence[Interval]
) -> tuple[Element, ...]:
    """The first few wrong elements."""
    operands = _sources(case.graph, output) if case.spec.elementwise else []
    shown = []
    for flat in np.flatnonzero(wrong)[:SHOWN_ELEMENTS]:
        index = tuple(map(int, np.unravel_index(flat, output.shape)))
        at = (np.broadcast_to(stimulus.values[each.name], output.shape)[index] for each in operands)
        inputs = ", ".join(f"{each.name}={_number(each, value)}" for each, value in zip(operands, at, strict=True))
        choices = dict.fromkeys(choice for each in union for choice in _choices(output, each, index))
        shown.append(Element(index, _number(output, seen[index]), " or ".join(choices), inputs))
    return tuple(shown)


def _sources(graph: Graph, output: Tensor) -> list[Tensor]:
    """The inputs and constants that an output depends on, which in a chain need not be all."""
    needed = {output.name}
    for node in reversed(graph.nodes):
        if any(each.name in needed for each in node.outputs):
            needed.update(each.name for each in node.inputs if each)
    return [each for each in graph.with_role("input", "constant") if each.name in needed]


def _choices(output: Tensor, interval: Interval, index: tuple[int, ...]) -> list[str]:
    lo, hi = _number(output, interval.lo[index]), _number(output, interval.hi[index])
    nan = ["nan"] if interval.maybe_nan is not None and interval.maybe_nan[index] else []
    return [lo if lo == hi else f"[{lo}, {hi}]", *nan]


def _number(of: Tensor, value: Array) -> str:
    """Every float type widens to F32 exactly, so these digits tell any two values apart."""
    return str(np.float32(value)) if of.dtype.kind == "float" else str(int(value))
