"""Operators that move elements and compute nothing."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from opcert_reference.formats import Array


def concat(*x: Array, axis: int) -> Array:
    return np.concatenate(x, axis)


def stack(*x: Array, axis: int) -> Array:
    return np.stack(x, axis)


def split(x: Array, *, axis: int, sizes: Sequence[int]) -> list[Array]:
    if min(sizes) < 0 or sum(sizes) != x.shape[axis]:
        raise ValueError("the sizes must add up to the axis")
    return np.split(x, np.cumsum(sizes[:-1], dtype=int), axis)


def unstack(x: Array, *, axis: int) -> list[Array]:
    return [np.asarray(x.take(index, axis)) for index in range(x.shape[axis])]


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


def reshape(x: Array, *, new_shape: Sequence[int]) -> Array:
    if min(new_shape, default=0) < -1:
        raise ValueError("a size is negative")
    return x.reshape(new_shape)


def tile(x: Array, *, repeats: Sequence[int]) -> Array:
    if len(repeats) != x.ndim:
        raise ValueError("each axis needs a count")
    return np.tile(x, repeats)


def reverse(x: Array, *, axes: Sequence[int]) -> Array:
    return np.asarray(np.flip(x, tuple(axes)))


def broadcast_to(x: Array, *, new_shape: Sequence[int]) -> Array:
    return np.broadcast_to(x, new_shape)


def channel_shuffle(x: Array, *, groups: int, axis: int) -> Array:
    if groups < 1 or x.shape[axis] % groups:
        raise ValueError("the groups do not divide the channels")
    return x.take(np.arange(x.shape[axis]).reshape(groups, x.shape[axis] // groups).T.ravel(), axis)


def batch_to_space(x: Array, *, block: Sequence[int], crops: Sequence[int]) -> Array:
    (n, h, w, c), (down, across), (top, bottom, left, right) = x.shape, block, crops
    n //= down * across
    if top + bottom > h * down or left + right > w * across:
        raise ValueError("the crops are larger than the image")
    image = x.reshape(down, across, n, h, w, c).transpose(2, 3, 0, 4, 1, 5).reshape(n, h * down, w * across, c)
    return image[:, top : h * down - bottom, left : w * across - right]


def space_to_batch(x: Array, *, block: Sequence[int], pads: Sequence[int]) -> Array:
    (down, across), (top, bottom, left, right) = block, pads
    image = np.pad(x, [(0, 0), (top, bottom), (left, right), (0, 0)])
    if min(block) < 1 or image.shape[1] % down or image.shape[2] % across:
        raise ValueError("the block does not divide the padded image")
    return np.concatenate([image[:, i::down, j::across] for i in range(down) for j in range(across)])


def depth_to_space(x: Array, *, block: int, order: str) -> Array:
    n, h, w, depth = x.shape
    c = depth // block**2
    if order == "dcr":
        blocks = x.reshape(n, h, w, block, block, c)
    else:
        blocks = x.reshape(n, h, w, c, block, block).transpose(0, 1, 2, 4, 5, 3)
    return blocks.transpose(0, 1, 3, 2, 4, 5).reshape(n, h * block, w * block, c)


def space_to_depth(x: Array, *, block: int, order: str) -> Array:
    n, h, w, c = x.shape
    if block < 1 or h % block or w % block:
        raise ValueError("the block does not divide the image")
    places = [x[:, i::block, j::block] for i in range(block) for j in range(block)]
    return np.stack(places, 3 if order == "dcr" else 4).reshape(n, h // block, w // block, c * block**2)
