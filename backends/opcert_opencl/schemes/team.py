"""Reductions and normalizations: a team of work items for each row. See kernels/library/teams.cl."""

from collections.abc import Iterator
from dataclasses import replace
from math import prod

from opcert.backend import DTYPES, Tensor
from opcert_opencl.axes import padded_shape, sizes
from opcert_opencl.draft import Draft
from opcert_opencl.operator import Operand
from opcert_opencl.schemes.steps import in_pieces, pieces, step, with_size
from opcert_opencl.variants import PLAIN

_STAGES = {
    "reduce_sum": ("reduce_sum", "reduce_sum"),
    "reduce_mean": ("reduce_sum", "reduce_mean"),
    "reduce_sum_square": ("reduce_sum_square", "reduce_sum"),
    **{op: (op, op) for op in ("reduce_prod", "reduce_max", "reduce_min")},
}
"""The operators that reduce the parts of a row, and then their results."""
_PARTIALS = {"float": "F32", "integer": "S64", "bool": "S64"}
_ENOUGH_GROUPS = 1024
"""Rows are cut into parts to give a large GPU so many work groups."""
_LEAST_PARTS = 4
_LEAST_SPACING = 8
"""So many neighbouring runs fill a cache line."""


def along_row(draft: Draft) -> bool:
    """Runs follow memory: along a row, or across neighbouring ones."""
    return bool(draft.leader.parameters["row"][_inner_lane(draft)] > 1)


def inner_size(draft: Draft) -> int:
    """The elements that runs must cover, side by side."""
    shape = draft.leader.parameters["row"] if along_row(draft) else padded_shape(draft.extent)
    return int(shape[_inner_lane(draft)])


def tiled(draft: Draft) -> Iterator[Draft]:
    variant = draft.variant
    lane = _inner_lane(draft)
    whole = _seated(draft, lane)
    runs, groups = whole.leader.parameters["runs"], pieces(whole.items * whole.team, variant.group)
    parts = min(_ENOUGH_GROUPS // groups, runs // (whole.team * variant.runs))
    kind = draft.leader.inputs[0].tensor.dtype.kind
    if variant is PLAIN or parts < _LEAST_PARTS or draft.leader.op not in _STAGES or kind not in _PARTIALS:
        yield whole
        return
    part_runs = pieces(runs, parts * whole.team) * whole.team
    parts, row = pieces(runs, part_runs), draft.leader.parameters["row"]
    cut = next(each for each, size in enumerate(row) if size > 1)
    partials, (first, second) = _partials(draft, cut, parts, _PARTIALS[kind]), _STAGES[draft.leader.op]
    stage = replace(whole, works=[replace(whole.leader, op=first, out=partials)])
    yield stage.retiled((parts, whole.items), whole.team, part_step=step(cut), part_runs=part_runs)
    stage = replace(draft, works=[replace(draft.leader, op=second, inputs=[partials]), *draft.works[1:]])
    stage = stage.retiled(draft.extent, row=with_size((1,) * len(row), cut, parts))
    yield _seated(stage, cut if variant.along_row else lane)


def _partials(draft: Draft, cut: int, parts: int, dtype: str) -> Operand:
    """The parts' results, along the lane `cut`. Their axis is the first, so that neighbouring rows stay so."""
    lanes = [cut, *(lane for lane in range(len(draft.extent)) if lane != cut)]
    shape = (parts, *(draft.extent[lane] for lane in lanes[1:]))
    tensor = Tensor(f"<parts of {draft.leader.out.tensor.name}>", shape, DTYPES[dtype], "temporary")
    return Operand(tensor, [lanes.index(lane) for lane in range(len(lanes))])


def _seated(draft: Draft, lane: int) -> Draft:
    """Teams are as small as lets their members hold a row, or else as large as a group allows."""
    variant = draft.variant
    rows, row_runs, side_by_side = padded_shape(draft.extent), draft.leader.parameters["row"], 1
    if not variant.along_row:
        size, rows = rows[lane], in_pieces(rows, lane, variant.lanes)
        side_by_side = min(_power_of_two(rows[lane]), _LEAST_SPACING)
    else:
        size, row_runs = row_runs[lane], in_pieces(row_runs, lane, variant.lanes)
    runs = prod(row_runs)
    team = 1 if variant is PLAIN else min(_power_of_two(pieces(runs, variant.runs)), variant.group // side_by_side)
    spacing = 1 if variant.along_row else variant.group // team
    seats = {"team": team, "spacing": spacing, "step": step(lane), "size": size, "rows": rows, "row_runs": row_runs}
    return draft.retiled((1, prod(rows)), team, **seats, runs=runs, part_runs=runs, part_step=())


def _inner_lane(draft: Draft) -> int:
    """That of the last axis of x which has more than one element."""
    x = draft.leader.inputs[0]
    moving = [(axis, lane) for lane, (axis, size) in enumerate(zip(x.axes, sizes(x), strict=True)) if size > 1]
    return max(moving, default=(0, 0))[1]


def _power_of_two(least: int) -> int:
    return 1 << max(least - 1, 0).bit_length()
