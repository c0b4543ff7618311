"""Steps and runs, as kernels/library/runs.cl knows them."""

from collections.abc import Sequence

from opcert.backend import Shape
from opcert_opencl.operator import FREE_LANE


def step(lane: int | None) -> Shape:
    return tuple(int(each == lane) for each in range(FREE_LANE + 1))


def pieces(size: int, piece: int) -> int:
    """How many it takes to cover the size."""
    return -(-size // piece)


def with_size(shape: Sequence[int], lane: int, size: int) -> Shape:
    return (*shape[:lane], size, *shape[lane + 1 :])


def in_pieces(shape: Sequence[int], lane: int, piece: int) -> Shape:
    return with_size(shape, lane, pieces(shape[lane], piece))
