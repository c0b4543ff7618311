"""Elementwise operators: a work item for each run."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import prod

from opcert_opencl.draft import Draft
from opcert_opencl.operator import Operand
from opcert_opencl.schemes.steps import in_pieces, step

_NEARLY_WHOLE = 64
"""From so many runs in a lane, a short last one costs little."""


def tiled(draft: Draft) -> Iterator[Draft]:
    variant = draft.variant
    draft = merged(draft)
    extent, last = draft.extent, len(draft.extent) - 1
    # Where rows are no whole vectors, a run goes down a column, and neighbouring work items still read neighbours.
    outer = [lane for lane in range(last) if extent[lane] >= variant.lanes * _NEARLY_WHOLE]
    lane = outer[-1] if outer and extent[last] % variant.lanes else last
    yield draft.retiled(in_pieces(extent, lane, variant.lanes), step=step(lane), size=extent[lane])


def merged(draft: Draft) -> Draft:
    """With one lane for each stretch of lanes that every operand walks as one."""
    operands = [each for work in draft.works for each in work.operands]
    stretches: list[list[int]] = []
    for lane in (lane for lane, size in enumerate(draft.extent) if size > 1):
        if stretches and all(_continues(each, stretches[-1][-1], lane) for each in operands):
            stretches[-1].append(lane)
        else:
            stretches.append([lane])

    def relaid(operand: Operand) -> Operand:
        return Operand(operand.tensor, [_axis(operand.axes, stretch[-1]) for stretch in stretches])

    works = [replace(work, inputs=list(map(relaid, work.inputs)), out=relaid(work.out)) for work in draft.works]
    extent = tuple(prod(draft.extent[lane] for lane in stretch) for stretch in stretches)
    return replace(draft, extent=extent or (1,), works=works)


def _continues(operand: Operand, outer_lane: int, inner_lane: int) -> bool:
    tensor, outer, inner = operand.tensor, _axis(operand.axes, outer_lane), _axis(operand.axes, inner_lane)
    if outer is None or inner is None:
        return outer is inner
    gap = tensor.row_gap and inner == len(tensor.shape) - 1
    return not gap and tensor.channel_axis not in (outer, inner)


def _axis(axes: Sequence[int | None], lane: int) -> int | None:
    return axes[lane] if lane < len(axes) else None
