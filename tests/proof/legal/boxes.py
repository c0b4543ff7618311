"""crop_resize and roi_align with coordinates in F32."""

import numpy as np

from proof.legal import orders
from proof.legal.storage import F32, FLOATS, narrow, wide
from proof.legal.terms import channels_last, in_layout
from proof.legal.variants import on_reals


def _stepping(start, length, parts, index):
    return start + index * (length / parts)


def _by_reciprocal(start, length, parts, index):
    """With one rounding for the multiply-add."""
    return wide(start + length.astype(np.float64) * (index * (1 / parts)))


def _pixels(x, indices, rows, columns):
    return x[indices.astype(int)[:, None, None], rows.astype(int)[:, :, None], columns.astype(int)[:, None]]


def _terms(x, indices, rows, columns, step):
    """The four weighted neighbours of each sample."""
    sides = []
    for at, size in zip((rows, columns), x.shape[1:3], strict=True):
        at = np.clip(at, 0, size - 1)
        sides.append([(np.floor(at), step(1 - at % 1)), (np.minimum(np.floor(at) + 1, size - 1), step(at % 1))])
    return [
        step(_pixels(x, indices, row, column) * step(down[:, :, None] * across[:, None])[..., None])
        for row, down in sides[0]
        for column, across in sides[1]
    ]


def _inside(x, rows, columns, margin):
    down, across = (
        (at >= -margin) & (at <= size - 1 + margin) for at, size in zip((rows, columns), x.shape[1:3], strict=True)
    )
    return (down[:, :, None] & across[:, None])[..., None]


def _crop_resize(node, x, boxes, indices, place):
    x, lines = channels_last(node, x), []
    for axis, count in enumerate(node.attrs["to"]):
        start, end, last = boxes[:, axis, None], boxes[:, axis + 2, None], F32(x.shape[axis + 1] - 1)
        index, parts = (np.arange(count), count - 1) if count > 1 else ([1], 2)
        lines.append(place(start * last, (end - start) * last, F32(parts), wide(index)))
    if node.attrs["mode"] == "nearest":
        rounded = (np.clip(np.floor(at + 0.5), 0, size - 1) for at, size in zip(lines, x.shape[1:3], strict=True))
        read = _pixels(x, indices, *rounded)
    else:
        read = sum(_terms(x, indices, *lines, narrow(node)))
    return in_layout(node, np.where(_inside(x, *lines, 0), read, F32(node.attrs["extrapolation"])))


def _roi_align(node, x, boxes, indices, place):
    """Boxes that take the same numbers of samples are done together."""
    x, attrs, (down, across) = channels_last(node, x), node.attrs, node.attrs["to"]
    corners = boxes[:, ::-1] * F32(attrs["spatial_scale"]) - F32(attrs["aligned"]) / 2
    starts, bins = corners[:, 2:], wide(attrs["to"])
    lengths = np.maximum(corners[:, :2] - starts, -np.inf if attrs["aligned"] else 1)
    counts = np.full(starts.shape, attrs["samples"]) if attrs["samples"] else np.ceil(place(0, lengths, bins, 1))
    result = np.zeros((len(boxes), down, across, x.shape[3]), F32)
    for pair in np.unique(counts[(counts > 0).all(axis=1)], axis=0).astype(int):
        chosen = (counts == pair).all(axis=1)
        lines = [
            place(starts[chosen, axis, None], lengths[chosen, axis, None], F32(parts), wide(np.arange(parts) + 0.5))
            for axis, parts in enumerate(pair * (down, across))
        ]
        terms = np.where(_inside(x, *lines, 1), _terms(x, indices[chosen], *lines, narrow(node)), 0)
        terms = terms.reshape(4, chosen.sum(), down, pair[0], across, pair[1], -1).transpose(3, 5, 0, 1, 2, 4, 6)
        result[chosen] = narrow(node)(orders.in_order(terms.reshape(-1, *terms.shape[3:]))) / F32(pair.prod())
    return in_layout(node, result)


on_reals("crop_resize_stepping", "crop_resize", ["*"], _crop_resize, place=_stepping)
on_reals("crop_resize_by_reciprocal", "crop_resize", ["F32"], _crop_resize, place=_by_reciprocal)
on_reals("roi_align_stepping", "roi_align", (*FLOATS, "Q*", "F32+S64"), _roi_align, place=_stepping)
on_reals("roi_align_by_reciprocal", "roi_align", ["F32", "F32+S64"], _roi_align, place=_by_reciprocal)
