"""Resizing. Coordinates are exact fractions."""

from collections.abc import Sequence

import numpy as np

from opcert_reference.accuracy.rule import Call
from opcert_reference.formats import F32, Array
from opcert_reference.interval import Interval
from opcert_reference.operators import interpolation
from opcert_reference.operators.interpolation import Line


def resize(x: Array, *, to: Sequence[int], mode: str, coordinates: str, nearest: str) -> Array:
    wheres = [line.at for line in _lines(x.shape, to, coordinates)]
    return interpolation.nearest(x, wheres, nearest) if mode == "nearest" else interpolation.bilinear(x, wheres)


def resize_bound(
    call: Call, x: Interval, *, to: Sequence[int], mode: str, coordinates: str, nearest: str
) -> list[Interval]:
    """A coordinate may be off by 4 F32 roundings of the input's size, unless the ratio is a power of two.
    Nearest may take either neighbour that this allows. Bilinear adds 14 roundings of the largest neighbour,
    and in 8 bits its weights may have 11 fraction bits."""
    lines = _lines(x.lo.shape, to, coordinates)
    if mode == "nearest":
        return interpolation.nearest_bound(x, lines, nearest)
    return interpolation.bilinear_bound(call, x, lines)


def _lines(shape: tuple[int, ...], to: Sequence[int], coordinates: str) -> list[Line]:
    _, *sizes, _ = shape
    return [
        Line(_coordinates(size, count, coordinates), np.asarray(_slack(size, count, coordinates)))
        for size, count in zip(sizes, to, strict=True)
    ]


def _coordinates(size: int, count: int, coordinates: str) -> Array:
    """Each is one division of whole numbers, so whole and half values come out exactly."""
    if size < 1 or count < 1:
        raise ValueError("sizes start at 1")
    index = np.arange(count)
    if coordinates == "align_corners":
        return np.asarray(index * (size - 1) / max(count - 1, 1))
    if coordinates == "half_pixel":
        return np.asarray(((2 * index + 1) * size - count) / (2 * count))
    return np.asarray(index * size / count)


def _slack(size: int, count: int, coordinates: str) -> float:
    ratio = (size - 1) / max(count - 1, 1) if coordinates == "align_corners" else size / count
    return 0.0 if np.frexp(ratio)[0] in (0, 0.5) else 4 * F32.u * size
