"""Operators that move elements and compute nothing."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from opcert_reference.formats import Array


def concat(*x: Array, axis: int) -> Array:
    return np.concatenate(x, axis)


def pad(x: Array, *, pads: Sequence[int], mode: Any, value: float) -> Array:
    amounts = list(zip(pads[::2], pads[1::2], strict=True))
    if len(amounts) != x.ndim:
        raise ValueError("each axis needs two amounts")
    if mode == "constant":
        return np.pad(x, amounts, constant_values=value)
    if mode != "edge" and any(
        max(pair) > size - (mode == "reflect") for pair, size in zip(amounts, x.shape, strict=True)
    ):
        raise ValueError("an amount is more than there is to mirror")
    return np.asarray(np.pad(x, amounts, mode))


def transpose(x: Array, *, permutation: Sequence[int]) -> Array:
    return x.transpose(permutation)


def gather(x: Array, indices: Array, *, axis: int, negative_indices: bool) -> Array:
    return np.asarray(x.take(indices, axis))


def gather_domain(x: Array, indices: Array, *, axis: int, negative_indices: bool) -> tuple[Array, Array]:
    """Brings indices into range. A third land on its ends, or on either side of zero."""
    size = x.shape[axis]
    first = -size if negative_indices else 0
    ends = np.array([first, size - 1, 0, -1 if negative_indices else size - 1])
    return x, np.where(indices % 3 == 0, ends[indices // 3 % 4], first + indices * 7919 % (size - first))


def batch_to_space(x: Array, *, block: Sequence[int], crops: Sequence[int]) -> Array:
    (n, h, w, c), (down, across), (top, bottom, left, right) = x.shape, block, crops
    n //= down * across
    if top + bottom > h * down or left + right > w * across:
        raise ValueError("the crops are larger than the image")
    image = x.reshape(down, across, n, h, w, c).transpose(2, 3, 0, 4, 1, 5).reshape(n, h * down, w * across, c)
    return image[:, top : h * down - bottom, left : w * across - right]


def depth_to_space(x: Array, *, block: int, order: str) -> Array:
    n, h, w, depth = x.shape
    c = depth // block**2
    if order == "dcr":
        blocks = x.reshape(n, h, w, block, block, c)
    else:
        blocks = x.reshape(n, h, w, c, block, block).transpose(0, 1, 2, 4, 5, 3)
    return blocks.transpose(0, 1, 3, 2, 4, 5).reshape(n, h * block, w * block, c)
