"""Reductions and normalizations: a team of work items for each row. See kernels/library/teams.cl."""

from collections.abc import Iterator
from dataclasses import replace
from math import prod
from typing import Literal

from opcert.backend import DTYPES, Tensor
from opcert_opencl.axes import padded_shape, plain, sizes
from opcert_opencl.draft import Draft
from opcert_opencl.schemes.steps import in_pieces, pieces, step, with_size
from opcert_opencl.variants import PLAIN, Variant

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


def direction(draft: Draft) -> Literal["rows", "columns"]:
    """Runs follow memory: along a row, or across neighbouring ones."""
    return "rows" if draft.leader.parameters["row"][_inner_lane(draft)] > 1 else "columns"


def inner_size(draft: Draft) -> int:
    """The elements that runs must cover, side by side."""
    shape = draft.leader.parameters["row"] if direction(draft) == "rows" else padded_shape(draft.extent)
    return int(shape[_inner_lane(draft)])


def tiled(draft: Draft, variant: Variant) -> Iterator[Draft]:
    lane = _inner_lane(draft)
    whole = _seated(draft, variant, lane)
    given, x = whole.leader.parameters, draft.leader.inputs[0].tensor
    groups = pieces(whole.items * whole.team, variant.group)
    parts = min(_ENOUGH_GROUPS // groups, given["runs"] // (whole.team * variant.runs))
    if variant is PLAIN or parts < _LEAST_PARTS or draft.leader.op not in _STAGES or x.dtype.kind not in _PARTIALS:
        yield whole
        return
    part_runs = pieces(given["runs"], parts * whole.team) * whole.team
    parts, row = pieces(given["runs"], part_runs), draft.leader.parameters["row"]
    cut = next(each for each, size in enumerate(row) if size > 1)
    shape = with_size(draft.extent, cut, parts)
    partials = plain(
        Tensor(f"<parts of {draft.leader.out.tensor.name}>", shape, DTYPES[_PARTIALS[x.dtype.kind]], "temporary")
    )
    first, second = _STAGES[draft.leader.op]
    yield Draft(whole.extent, [replace(whole.leader, op=first, out=partials)]).retiled(
        with_size(whole.extent, cut, parts),
        whole.team,
        part_step=step(cut),
        part_runs=part_runs,
        row_span=with_size(row, cut, 0),
    )
    rest = Draft(draft.extent, [replace(draft.leader, op=second, inputs=[partials]), *draft.works[1:]])
    rest = rest.retiled(draft.extent, row=with_size((1,) * len(row), cut, parts))
    yield _seated(rest, variant, cut if variant.scheme == "rows" else lane)


def _seated(draft: Draft, variant: Variant, lane: int) -> Draft:
    """Teams are as small as lets their members hold a row, or else as large as a group allows."""
    extent, span = padded_shape(draft.extent), draft.leader.parameters["row"]
    row, size, side_by_side = span, span[lane], 1
    if variant.scheme == "columns":
        size, extent = extent[lane], in_pieces(extent, lane, variant.lanes)
        side_by_side = min(_power_of_two(extent[lane]), _LEAST_SPACING)
    else:
        row = in_pieces(span, lane, variant.lanes)
    runs = prod(row)
    team = 1 if variant is PLAIN else min(_power_of_two(pieces(runs, variant.runs)), variant.group // side_by_side)
    spacing = variant.group // team if variant.scheme == "columns" else 1
    seats = {"team": team, "spacing": spacing, "step": step(lane), "size": size}
    return draft.retiled(extent, team, **seats, row=row, row_span=span, runs=runs, part_step=(), part_runs=runs)


def _inner_lane(draft: Draft) -> int:
    """That of the last axis of x which has more than one element."""
    x = draft.leader.inputs[0]
    moving = [(axis, lane) for lane, (axis, size) in enumerate(zip(x.axes, sizes(x), strict=True)) if size > 1]
    return max(moving, default=(0, 0))[1]


def _power_of_two(least: int) -> int:
    return 1 << max(least - 1, 0).bit_length()
