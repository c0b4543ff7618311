"""Matrix products and convolutions: a work group for each tile of rows and columns."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, replace
from math import inf, prod
from typing import Any

from opcert.backend import DTYPES, Shape, Tensor
from opcert_opencl.axes import padded_shape, plain, with_free_lane
from opcert_opencl.draft import Draft, Work
from opcert_opencl.operator import FREE_LANE, MAX_RANK, Operand, zero
from opcert_opencl.schemes import team
from opcert_opencl.schemes.steps import pieces, step, with_size
from opcert_opencl.variants import Variant

_F32 = DTYPES["F32"]
_ENOUGH_WORK_ITEMS = 50_000
_LEAST_TERMS = 256
_MOST_PARTS = 64


@dataclass(frozen=True, slots=True)
class Product:
    """The parts that the lanes of a draft's extent play."""

    batches: Shape
    row_extent: Shape
    column_lane: int
    sets: int
    columns: int
    terms: int
    parameters: Mapping[str, Any]
    divisible: bool
    """Whether parts of its sums can wait in F32, along a lane of their own."""

    @property
    def rows(self) -> int:
        return prod(self.row_extent)

    def tiles(self, variant: Variant) -> Shape:
        rows, columns = variant.tile
        return prod(self.batches), self.sets, pieces(self.rows, rows), pieces(self.columns, columns)

    def parts(self, variant: Variant) -> tuple[int, int]:
        """Long sums are cut where tiles are too few to fill a large GPU: into so many parts, of so many terms."""
        work_items = prod(self.tiles(variant)) * variant.group
        wanted = min(_ENOUGH_WORK_ITEMS // work_items, self.terms // _LEAST_TERMS, _MOST_PARTS)
        if wanted < 2 or not self.divisible:
            return 1, self.terms
        terms = pieces(self.terms, wanted * variant.depth) * variant.depth
        return pieces(self.terms, terms), terms


def tiled(draft: Draft) -> Iterator[Draft]:
    variant = draft.variant
    product = as_product(draft, variant.lanes)
    parts, part_terms = product.parts(variant)
    first, *rest = [draft] if parts == 1 else _in_parts(draft, parts)
    yield first.retiled(
        (parts, *product.tiles(variant)),
        variant.group,
        batches=product.batches,
        row_extent=product.row_extent,
        column_step=step(product.column_lane),
        rows=product.rows,
        columns=product.columns,
        terms=product.terms,
        part_terms=part_terms,
        **product.parameters,
    )
    yield from rest


def _in_parts(draft: Draft, parts: int) -> Iterator[Draft]:
    """The bare sums of each part, and then a plain kernel that adds them and the bias and runs the tail."""
    leader, shape, name = draft.leader, draft.extent, draft.leader.out.tensor.name
    partials, axes = Tensor(f"<parts of {name}>", (parts, *shape), _F32, "temporary"), range(1, len(shape) + 1)
    left, right, *bias = leader.inputs
    inputs, bare = [left, right, *(zero(_F32) for _ in bias)], {"low": -inf, "high": inf, "alpha": 1}
    out = with_free_lane(partials, axes, 0)
    yield replace(draft, works=[Work(leader.op, inputs, out, {**leader.parameters, **bare})])

    def temporary(role: str) -> Operand:
        return plain(Tensor(f"<{role} of {name}>", shape, _F32, "temporary"))

    def scaled(operand: Operand, factor: str) -> Work:
        return Work("linear", [operand], temporary(factor), {"alpha": leader.parameters[factor], "beta": 0})

    row = {"row": with_size(padded_shape(()), len(shape), parts), "count": parts, "start": 0}
    works = [Work("reduce_sum", [Operand(partials, [*axes, 0])], temporary("sums"), row)]
    addends = [works[0].out, *(bias or [zero(_F32)])]
    if leader.op == "gemm":  # with a beta of 0, c is not read
        works += [scaled(addends[0], "alpha"), scaled(addends[1] if leader.parameters["beta"] else zero(_F32), "beta")]
        addends = [each.out for each in works[1:]]
    works.append(Work("add", addends, leader.out, leader.parameters))
    yield from team.tiled(Draft(shape, [*works, *draft.works[1:]]))


def as_product(draft: Draft, lanes: int) -> Product:
    return _convolution(draft, lanes) if "taps" in draft.leader.parameters else _matrices(draft)


def _convolution(draft: Draft, lanes: int) -> Product:
    given = draft.leader.parameters
    channel = given["layout"].index("C")
    terms = prod(given["taps"]) * pieces(given["channels"], lanes) * lanes
    parameters = {"left_along_terms": True, "right_along_terms": True}
    return _product(draft, set(range(FREE_LANE)) - {channel}, channel, given["filters"], terms, parameters)


def _matrices(draft: Draft) -> Product:
    """Batch axes that only the left factor has count as rows, unless its runs have to lie along one lane of rows."""
    (left, right), rank = draft.leader.inputs[:2], len(draft.extent)
    column = rank - 1 if rank and left.axes[rank - 1] is None else rank
    row_lanes = [lane for lane in range(column) if right.axes[lane] is None]
    if not _along_terms(left):
        row_lanes = row_lanes[-1:]
    parameters = {
        "row_step": step(max(row_lanes, default=None)),
        "left_along_terms": _along_terms(left),
        "right_along_terms": _along_terms(right),
    }
    columns, terms = padded_shape(draft.extent)[column], draft.leader.parameters["terms"]
    return _product(draft, row_lanes, column, columns, terms, parameters)


def _along_terms(factor: Operand) -> bool:
    return factor.axes[FREE_LANE] == len(factor.tensor.shape) - 1


def _product(
    draft: Draft, row_lanes: Container[int], column: int, columns: int, terms: int, parameters: Mapping[str, Any]
) -> Product:
    sizes = list(enumerate(padded_shape(draft.extent)))
    batches = tuple(1 if lane in row_lanes or lane == column else size for lane, size in sizes)
    row_extent = tuple(size if lane in row_lanes else 1 for lane, size in sizes)
    divisible = draft.leader.out.tensor.dtype.kind == "float" and len(draft.extent) < MAX_RANK
    return Product(batches, row_extent, column, sizes[column][1] // columns, columns, terms, parameters, divisible)
