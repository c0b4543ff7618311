"""Resize with coordinates in F32."""

import numpy as np

from proof.legal.requantizing import rounded_once
from proof.legal.storage import F32, FLOATS, steps
from proof.legal.terms import channels_last, in_layout
from proof.legal.variants import on_codes, on_reals

_ONE = 1 << 11
_NEAREST = {"floor": np.floor, "half_up": lambda at: np.floor(at + 0.5), "half_down": lambda at: np.ceil(at - 0.5)}


def _times_ratio(index, half, source, target):
    return (index + half) * (source / target) - half


def _over_scale(index, half, source, target):
    return (index + half) / (target / source) - half


def _product_first(index, half, source, target):
    return (index + half) * source / target - half


def _with_offset(index, half, source, target):
    ratio = source / target
    return index * ratio + (half * ratio - half)


def _coordinates(node, x, place):
    """Down, then across. `x` is in NHWC."""
    half, ends = F32(node.attrs["coordinates"] == "half_pixel") / 2, node.attrs["coordinates"] == "align_corners"
    for size, count in zip(x.shape[1:3], node.attrs["to"], strict=True):
        at = place(np.arange(count, dtype=F32), half, F32(size - ends), F32(max(count - ends, 1)))
        yield np.clip(at, 0, size - 1)


def _corners(node, x, place):
    """The four neighbours, row by row, and the shares of the lower and of the right ones."""
    down, across = _coordinates(node, x, place)
    rows, columns = (
        (at.astype(int), np.minimum(at.astype(int) + 1, size - 1))
        for at, size in zip((down, across), x.shape[1:3], strict=True)
    )
    corners = [x.take(row, axis=1).take(column, axis=2) for row in rows for column in columns]
    return corners, (down % 1)[:, None, None], (across % 1)[:, None]


def _four_weights(corners, down, across, one=1):
    weights = [row * column for row in (one - down, down) for column in (one - across, across)]
    return sum(corner * weight for corner, weight in zip(corners, weights, strict=True))


def _lerps(corners, down, across):
    """A lerp from an infinity is NaN, so results that are not finite are worked out again."""

    def lerp(start, end, share):
        return start + (end - start) * share

    result = lerp(lerp(*corners[:2], across), lerp(*corners[2:], across), down)
    return (
        result
        if np.isfinite(result).all()
        else np.where(np.isfinite(result), result, _separable(corners, down, across))
    )


def _separable(corners, down, across):
    """A neighbour without weight is not read."""

    def blend(start, end, share):
        return np.where(share == 0, start, start * (1 - share) + end * share)

    return blend(blend(*corners[::2], down), blend(*corners[1::2], down), across)


def _resize(node, x, place, blend):
    x = channels_last(node, x)
    if node.attrs["mode"] == "bilinear":
        return in_layout(node, blend(*_corners(node, x, place)))
    rows, columns = (_NEAREST[node.attrs["nearest"]](at).astype(int) for at in _coordinates(node, x, place))
    return in_layout(node, x.take(rows, axis=1).take(columns, axis=2))


def resize(node, x):
    return _resize(node, x, _times_ratio, _lerps)


def _fixed_point(node, codes):
    (x,), (out,) = node.inputs, node.outputs
    corners, *shares = _corners(node, channels_last(node, steps(x, codes)), _times_ratio)
    total = _four_weights(corners, *(np.rint(share * _ONE).astype(np.int64) for share in shares), one=_ONE)
    return in_layout(node, rounded_once(total, x.scale / out.scale / _ONE**2))


on_reals("resize_ratio_lerps", "resize", (*FLOATS, "Q*"), resize)
on_reals("resize_scale_four_weights", "resize", ["F32", "F16"], _resize, place=_over_scale, blend=_four_weights)
on_reals("resize_product_separable", "resize", ["F32"], _resize, place=_product_first, blend=_separable)
on_reals("resize_offset_lerps", "resize", ["F32"], _resize, place=_with_offset, blend=_lerps)
on_codes("resize_11_bit_weights", "resize", ["QASYMM8*"], _fixed_point, lambda node: node.attrs["mode"] == "bilinear")
