"""Faults in what the border of a padded tensor holds."""

import numpy as np

from proof.planted.answers import (
    answer,
)
from proof.planted.registration import (
    FLOATS,
    faults_of,
    having,
)
from proof.planted.storage import (
    stored,
)

fault = faults_of("pad modes")


def padded_by(node, x, sources):
    """Pads each axis in turn, from the indices that `sources(axis, size, before, after)` gives."""
    pads = node.attrs["pads"]
    for axis, size in enumerate(x.shape):
        if pads[2 * axis] or pads[2 * axis + 1]:
            x = x.take(sources(axis, size, *pads[2 * axis : 2 * axis + 2]), axis)
    return answer(node, x, pads=(0,) * len(pads))


def indices(size, before, after, mode):
    return np.pad(np.arange(size), (before, after), mode)


def border_count(node):
    """For each output element, on how many axes it lies in the border."""
    pads, source = node.attrs["pads"], node.inputs[0].shape
    grid = np.indices(node.outputs[0].shape, sparse=True)
    return sum((at < before) | (at >= before + size) for at, before, size in zip(grid, pads[::2], source, strict=True))


@fault("pad", when=having(mode="reflect"))
def reflect_repeats_the_far_edge(x, *, node):
    """After the data the mirror is 2n - 1 - i, not 2n - 2 - i."""
    return padded_by(node, x, lambda _, size, before, after: np.r_[before:0:-1, indices(size, 0, after, "symmetric")])


@fault("pad", when=having(mode="symmetric"))
def leading_mirror_is_not_reversed(x, *, node):
    """The border before the data is a forward copy."""
    return padded_by(node, x, lambda _, size, before, after: np.r_[:before, indices(size, 0, after, "symmetric")])


@fault("pad", when=lambda node: node.attrs["mode"] in ("reflect", "symmetric") and len(node.inputs[0].shape) > 1)
def outer_mirror_reverses_rows(x, *, node):
    """The leading border of the first axis is mirrored element by element, so its rows run backwards."""
    y, before = answer(node, x), node.attrs["pads"][0]
    y[:before] = y[:before, ..., ::-1].copy()
    return y


@fault("pad", when=lambda node: node.attrs["mode"] != "constant")
def corners_are_left_zero(x, *, node):
    """Each axis mirrors the data alone, so nothing fills the corners."""
    return np.where(border_count(node) > 1, stored(node, 0), answer(node, x))


@fault("pad", when=having(mode="symmetric"))
def symmetric_has_the_limit_of_reflect(x, *, node):
    """The distance into the data is capped at n - 2, one short for the largest amount."""
    return padded_by(
        node,
        x,
        lambda _, size, before, after: np.r_[
            indices(size, before, 0, "symmetric"), np.maximum(size - 1 - np.arange(after), min(1, size - 1))
        ],
    )


@fault("pad", when=having(mode="edge"))
def edge_shares_the_symmetric_kernel(x, *, node):
    """Edge is computed as symmetric, which agrees for an amount of 1."""
    return padded_by(node, x, lambda _, *amounts: indices(*amounts, "symmetric"))


@fault("pad", when=having(mode="reflect"))
def outer_axes_repeat_the_edge(x, *, node):
    """Only the last two axes are mirrored; indices on the others are clamped."""
    return padded_by(node, x, lambda axis, *amounts: indices(*amounts, "edge" if axis < x.ndim - 2 else "reflect"))


@fault("pad", ("S32", "S16"), having(mode="constant"))
def border_is_filled_by_memset(x, *, node):
    """The value's low byte fills every byte, which is right for 0 and -1."""
    value = np.full(x.itemsize, int(node.attrs["value"]) & 255, np.uint8).view(x.dtype)[0]
    return answer(node, x, value=int(value))


@fault("pad", FLOATS, having(mode="constant"))
def pad_value_is_an_integer(x, *, node):
    """The value passes through an integer parameter."""
    return answer(node, x, value=float(np.trunc(node.attrs["value"])))
