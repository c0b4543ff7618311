"""Which variant suits a draft best. The numbers come from an H100; docs/opencl-speed.md has the shapes."""

from math import prod

from opcert_opencl.draft import Draft
from opcert_opencl.schemes import product, runs, team
from opcert_opencl.schemes.steps import pieces
from opcert_opencl.variants import Variant

Cost = tuple[float, ...]
"""Only an order among the variants of one scheme, and for a product the plain one too."""

_GROUPS_TO_HIDE_WAITS = 2
_SECOND_KERNEL = 1.15
_REDUCED_AT_ONCE = 4096
_NARROW = 32
_MOST_UNROLLED_TAPS = 7
"""As in kernels/library/windows.cl."""


def cost(variant: Variant, draft: Draft, compute_units: int) -> Cost:
    match draft.operator.scheme:
        case "runs":
            return _runs(variant, draft)
        case "window":
            return _window(variant, draft)
        case "team":
            return _team(variant, draft)
        case _:
            return _product(variant, draft, compute_units)


def _runs(variant: Variant, draft: Draft) -> Cost:
    """Where no run fills a row, runs go down columns, and long ones scatter the accesses to narrow rows."""
    width = runs.merged(draft).extent[-1]
    lanes = _lanes(draft, width)
    return (abs(variant.lanes - (lanes if lanes > 1 or width < _NARROW else _lanes(draft, 0))),)


def _window(variant: Variant, draft: Draft) -> Cost:
    """A taller tile shares more loads, but one that overhangs the output or takes too many registers is slow."""
    given = draft.leader.parameters
    taps, stride, dilation = given["taps"][-2], given["stride"][-2], given.get("dilation", (1, 1))[-2]
    height = draft.extent[given["layout"].index("H")]
    lanes = _lanes(draft, draft.extent[-1]) if given["layout"].endswith("C") else 4
    rows = 7 if "weights" in draft.operator.inputs and stride == 1 and (height % 7 == 0 or taps > 3) else 4
    if taps < 2 * stride or height < 3 or max(given["taps"]) > _MOST_UNROLLED_TAPS or dilation > 1:
        rows = 1
    return (variant.lanes == 1) != (lanes == 1), abs(variant.rows - rows), abs(variant.lanes - lanes)


def _team(variant: Variant, draft: Draft) -> Cost:
    """The smallest that holds a row in registers, or else the largest. A reduction reads its rows once."""
    held = variant.group * variant.runs * variant.lanes
    wanted = draft.leader.parameters["count"] if draft.operator.reach == "row" else _REDUCED_AT_ONCE
    return variant.lanes != _lanes(draft, team.inner_size(draft)), max(wanted - held, 0), held


def _product(variant: Variant, draft: Draft, compute_units: int) -> Cost:
    """The time that the busiest compute unit takes."""
    layout = product.as_product(draft, variant.lanes)
    parts, terms, groups = 1, layout.terms, pieces(draft.items, variant.group)
    if variant.scheme:
        parts, terms = layout.parts(variant)
        groups = parts * prod(layout.tiles(variant))
    turns = max(pieces(groups, compute_units), _GROUPS_TO_HIDE_WAITS)
    gathered = "taps" in draft.leader.parameters or any(each.tensor.shape[-1] % 4 for each in draft.leader.inputs[:2])
    operations = turns * prod(variant.tile) * pieces(terms, variant.depth) * variant.depth
    return (operations / variant.rates[gathered] * (_SECOND_KERNEL if parts > 1 else 1),)


def _lanes(draft: Draft, size: int) -> int:
    """The most that divide the size and fit a vector of 16 bytes."""
    widest = max(each.tensor.dtype.storage.itemsize for each in (draft.leader.operands[0], draft.works[-1].out))
    return next(lanes for lanes in (8 if widest < 4 else 4, 4, 1) if size % lanes == 0)
