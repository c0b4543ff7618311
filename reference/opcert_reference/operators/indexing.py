"""Operators that find elements by indices that may arrive at run time, and the domains that keep those in range."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_tuple

from opcert_reference.formats import Array


def _between(drawn: Array, first: Array | int, last: Array | int) -> Array:
    """Maps any whole numbers into a range. A third land on its ends."""
    spread = first + drawn * 7919 % (last - first + 1)
    return np.where(drawn % 3 == 0, np.where(drawn // 3 % 2, last, first), spread)


def _in_range(drawn: Array, size: Array | int, negative: bool) -> Array:
    """Indices of an axis, often its first or last. If allowed, about half count from the end."""
    return np.asarray(_between(drawn, 0, size - 1) - size * negative * (drawn // 6 % 2))


def gather(x: Array, indices: Array, *, axis: int, negative_indices: bool) -> Array:
    return np.asarray(x.take(indices, axis))


def gather_domain(x: Array, indices: Array, *, axis: int, negative_indices: bool) -> tuple[Array, Array]:
    return x, _in_range(indices, x.shape[axis], negative_indices)


def indexed_sizes(x: Array, indices: Array, batch_dims: int = 0) -> tuple[int, ...]:
    """The sizes of the axes that a tuple of indices runs over."""
    if not 0 <= batch_dims < indices.ndim or indices.shape[:batch_dims] != x.shape[:batch_dims]:
        raise ValueError("x and the indices need the same batch axes, and the indices one axis more")
    if not 1 <= indices.shape[-1] <= x.ndim - batch_dims:
        raise ValueError("a tuple needs at least one index, and an axis for each")
    return tuple(x.shape[batch_dims : batch_dims + indices.shape[-1]])


def gather_nd(x: Array, indices: Array, *, batch_dims: int, negative_indices: bool) -> Array:
    indexed_sizes(x, indices, batch_dims)
    batch = np.indices(indices.shape[:-1], sparse=True)[:batch_dims]
    return np.asarray(x[(*batch, *np.moveaxis(indices, -1, 0))])


def gather_nd_domain(x: Array, indices: Array, *, batch_dims: int, negative_indices: bool) -> tuple[Array, Array]:
    return x, _in_range(indices, np.array(indexed_sizes(x, indices, batch_dims)), negative_indices)


def scatter_nd_domain(
    x: Array, indices: Array, updates: Array, *, reduction: str, negative_indices: bool
) -> tuple[Array, Array, Array]:
    """Without a reduction, a tuple that names an earlier one's place is moved to a free place."""
    sizes = indexed_sizes(x, indices)
    indices = _in_range(indices, np.array(sizes), negative_indices)
    if reduction != "none" or not indices.size:
        return x, indices, updates
    places = np.asarray(np.ravel_multi_index(tuple(indices.reshape(-1, len(sizes)).T), sizes, mode="wrap"))
    repeated = np.delete(np.arange(len(places)), np.unique(places, return_index=True)[1])
    places[repeated] = np.setdiff1d(np.arange(math.prod(sizes)), places)[: len(repeated)]
    distinct = np.stack(np.unravel_index(places, sizes), -1).reshape(indices.shape)
    return x, np.where(indices < 0, distinct - sizes, distinct), updates


def _windows(
    x: Array, *, axes: Sequence[int], starts: Sequence[int], ends: Sequence[int], steps: Sequence[int]
) -> dict[int, range]:
    """The positions that a slice takes from each of its axes."""
    each_axis = zip(normalize_axis_tuple(tuple(axes), x.ndim), starts, ends, steps, strict=True)
    return {axis: range(x.shape[axis])[start:end:step] for axis, start, end, step in each_axis}


def sliced(
    x: Array,
    origin: Array | None,
    *,
    axes: Sequence[int],
    starts: Sequence[int],
    ends: Sequence[int],
    steps: Sequence[int],
) -> Array:
    if origin is not None and origin.shape != (len(axes),):
        raise ValueError("the origin needs a start for each of the axes")
    for index, (axis, window) in enumerate(_windows(x, axes=axes, starts=starts, ends=ends, steps=steps).items()):
        start = window.start if origin is None else origin[index]
        x = x.take(start + window.step * np.arange(len(window)), axis, mode="wrap")
    return x


def slice_domain(x: Array, origin: Array | None, **attributes: Any) -> tuple[Array, Array | None]:
    """Keeps the window inside x, often against an edge. About half of the starts count from the end."""
    if origin is None:
        return x, None
    windows = _windows(x, **attributes)
    sizes = np.array([x.shape[axis] for axis in windows])
    reach = np.array([each[-1] - each[0] if each else 0 for each in windows.values()])
    starts = _between(origin, np.maximum(-reach, 0), sizes - 1 - np.maximum(reach, 0))
    return x, starts - sizes * (origin // 6 % 2)
