"""Matrix products and convolutions: a work group for each tile of rows and columns."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from math import prod
from typing import Any

from opcert.backend import Shape
from opcert_opencl.axes import padded_shape
from opcert_opencl.draft import Draft
from opcert_opencl.operator import FREE_LANE, Operand
from opcert_opencl.schemes.steps import pieces, step
from opcert_opencl.variants import Variant


@dataclass(frozen=True, slots=True)
class Product:
    """The parts that the lanes of a draft's extent play."""

    batches: Shape
    row_extent: Shape
    column_lane: int
    sets: int
    columns: int
    parameters: Mapping[str, Any]

    @property
    def rows(self) -> int:
        return prod(self.row_extent)

    def tiles(self, variant: Variant) -> Shape:
        rows, columns = variant.tile
        return prod(self.batches), self.sets, pieces(self.rows, rows), pieces(self.columns, columns)


def tiled(draft: Draft, variant: Variant) -> Iterator[Draft]:
    product = as_product(draft, variant.lanes)
    yield draft.retiled(
        product.tiles(variant),
        variant.group,
        batches=product.batches,
        row_extent=product.row_extent,
        column_step=step(product.column_lane),
        rows=product.rows,
        columns=product.columns,
        **product.parameters,
    )


def as_product(draft: Draft, lanes: int) -> Product:
    return _convolution(draft, lanes) if "taps" in draft.leader.parameters else _matrices(draft)


def _convolution(draft: Draft, lanes: int) -> Product:
    given = draft.leader.parameters
    channel = given["layout"].index("C")
    terms = prod(given["taps"]) * pieces(given["channels"], lanes) * lanes
    parameters = {"terms": terms, "left_along_terms": True, "right_along_terms": True}
    return _product(draft, set(range(FREE_LANE)) - {channel}, channel, given["filters"], parameters)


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
    return _product(draft, row_lanes, column, padded_shape(draft.extent)[column], parameters)


def _along_terms(factor: Operand) -> bool:
    return factor.axes[FREE_LANE] == len(factor.tensor.shape) - 1


def _product(
    draft: Draft, row_lanes: Container[int], column: int, columns: int, parameters: Mapping[str, Any]
) -> Product:
    sizes = list(enumerate(padded_shape(draft.extent)))
    batches = tuple(1 if lane in row_lanes or lane == column else size for lane, size in sizes)
    row_extent = tuple(size if lane in row_lanes else 1 for lane, size in sizes)
    return Product(batches, row_extent, column, sizes[column][1] // columns, columns, parameters)
