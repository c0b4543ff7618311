"""Normalizations."""

import numpy as np

from proof.legal import orders, transcendentals
from proof.legal.storage import F32, FLOATS, HALVES, flushed, narrow, wide
from proof.legal.terms import channels_last, in_layout
from proof.legal.variants import on_reals

_REALS = (*FLOATS, "Q*")
_BY_MOMENTS = ("layer_norm", "instance_norm", "group_norm")


def _per_channel(node, x, parameters):
    trailing = x.ndim - 2 if node.attrs["layout"].startswith("NC") else 0
    return (each.reshape(-1, *[1] * trailing) for each in parameters)


def _deviation(node, variance):
    step = narrow(node)
    return step(np.sqrt(step(variance + step(node.attrs["epsilon"]))))


def batch_norm(node, x, *parameters):
    step, (mean, variance, scale, offset) = narrow(node), _per_channel(node, x, parameters)
    return step(step(step(x - mean) / _deviation(node, variance)) * scale) + offset


def folded(node, mean, variance, scale, offset):
    """The factor and the addend that stand for a batch norm."""
    step = narrow(node)
    factor = step(scale * step(1 / _deviation(node, variance)))
    return factor, step(offset - step(mean * factor))


def _batch_norm_folded(node, x, *parameters):
    factor, addend = _per_channel(node, x, folded(node, *parameters))
    return narrow(node)(x * factor) + addend


def _l2_norm(node, x):
    rows = x.swapaxes(0, node.attrs["axis"])
    norm = np.sqrt(np.maximum(orders.in_order(rows * rows), F32(node.attrs["epsilon"])))
    return (rows / norm).swapaxes(0, node.attrs["axis"])


def _l2_norm_in_own_type(node, x, accumulator=F32):
    step, rows = narrow(node), x.swapaxes(0, node.attrs["axis"])
    total = step(orders.in_lanes(step(rows * rows).astype(accumulator)))
    norm = step(np.sqrt(np.maximum(total, F32(node.attrs["epsilon"]))))
    return (rows * step(1 / norm)).swapaxes(0, node.attrs["axis"])


def _two_passes(node, rows):
    centred = rows - orders.in_order(rows) / F32(len(rows))
    return centred / np.sqrt(orders.in_order(centred * centred) / F32(len(rows)) + F32(node.attrs["epsilon"]))


def _two_passes_in_own_type(node, rows):
    step, share = narrow(node), 1 / F32(len(rows))
    centred = step(rows - step(orders.in_lanes(rows) * share))
    variance = step(orders.in_lanes(step(centred * centred)) * share)
    return step(centred * step(1 / _deviation(node, variance)))


def _welford(node, rows):
    """Lanes are merged by Chan's formula, and the mean is subtracted after scaling."""

    def merge(first, second):
        count, difference = first[0] + second[0], second[1] - first[1]
        move = difference * (second[0] / np.maximum(count, 1))
        return count, first[1] + move, first[2] + second[2] + difference * move * first[0]

    count, mean, squares = orders.merged(merge, (np.ones_like(rows), rows, np.zeros_like(rows)), empty=(0, 0, 0))
    factor = 1 / np.sqrt(squares / count + F32(node.attrs["epsilon"]))
    return rows * factor - mean * factor


def _one_pass(node, rows):
    mean, mean_square = (orders.in_order(each) / F32(len(rows)) for each in (rows, rows * rows))
    return (rows - mean) / np.sqrt(np.maximum(mean_square - mean * mean, 0) + F32(node.attrs["epsilon"]))


def _mean_square(node, rows):
    return rows / np.sqrt(orders.in_order(rows * rows) / F32(len(rows)) + F32(node.attrs["epsilon"]))


def _mean_square_in_own_type(node, rows):
    step = narrow(node)
    mean_square = step(orders.pairwise(step(rows * rows)) * (1 / F32(len(rows))))
    return flushed(node.outputs[0], step(rows * step(1 / _deviation(node, mean_square))))


def _by_moments(node, x, scale, offset=None, *, standardize):
    """With the channels second, the rows of every operator are runs in memory."""
    if "axis" in node.attrs:
        first, length = x, np.prod(x.shape[node.attrs["axis"] :])
    else:
        first = np.moveaxis(channels_last(node, x), -1, 1)
        length = first[0].size // node.attrs.get("groups", first.shape[1])
    result = wide(standardize(node, first.reshape(-1, length).T)).T.reshape(first.shape)
    if "axis" not in node.attrs:
        result = np.moveaxis(result, 1, -1)
    if scale is not None:
        result = result * scale
    return in_layout(node, result if offset is None else narrow(node)(result) + offset)


def by_moments(node, *operands):
    return _by_moments(node, *operands, standardize=_two_passes)


def _factor(node):
    size = (2 * node.attrs["radius"] + 1) ** (1 if node.attrs["window"] == "across" else 2)
    return F32(node.attrs["alpha"]) / F32(size if node.attrs["averaged"] else 1)


def _windows(node, squares):
    """The terms of each window, along a new first axis."""
    radius, axes = node.attrs["radius"], (3,) if node.attrs["window"] == "across" else (1, 2)
    padded = np.pad(squares, [(radius * (axis in axes),) * 2 for axis in range(4)])
    windows = np.lib.stride_tricks.sliding_window_view(padded, [2 * radius + 1] * len(axes), axes)
    return np.moveaxis(windows.reshape(*squares.shape, -1), -1, 0)


def _response_in_own_type(node, x):
    """The power is an exponential of a logarithm, as vector libraries have it."""
    step, x = narrow(node), channels_last(node, x)
    total = step(orders.in_order(_windows(node, step(x * x))))
    base = step(step(node.attrs["bias"]) + step(step(_factor(node)) * total))
    exponent = step(step(node.attrs["beta"]) * step(np.log(base, dtype=np.float64)))
    return in_layout(node, x * step(1 / step(transcendentals.exp_by_exp2(exponent))))


def _response_sliding(node, x):
    """One running sum across the channels, as in Caffe. It could not forget an infinity, so there it does not slide."""
    x, size = channels_last(node, x), 2 * node.attrs["radius"] + 1
    terms, bias = _factor(node) * (x * x), F32(node.attrs["bias"])
    if node.attrs["window"] == "within" or not np.isfinite(x).all():
        base = bias + orders.pairwise(_windows(node, terms))
    else:
        entering = np.pad(terms, [(0, 0)] * 3 + [(0, size // 2)])
        leaving = -np.pad(entering, [(0, 0)] * 3 + [(size, 0)])[..., :-size]
        moves = np.stack([entering, leaving], axis=-1).reshape(*x.shape[:3], -1)
        moves[..., 0] += bias
        base = np.add.accumulate(moves, axis=-1)[..., size::2]
    return in_layout(node, x * wide(np.power(base, -node.attrs["beta"], dtype=np.float64)))


on_reals("batch_norm_as_written", "batch_norm", _REALS, batch_norm)
on_reals("batch_norm_folded", "batch_norm", _REALS, _batch_norm_folded)
on_reals("l2_norm_divided", "l2_norm", _REALS, _l2_norm)
on_reals("l2_norm_in_own_type", "l2_norm", FLOATS, _l2_norm_in_own_type)
on_reals(
    "l2_norm_narrow",
    "l2_norm",
    HALVES,
    lambda node, x: _l2_norm_in_own_type(node, x, node.outputs[0].dtype.storage),
    allowance="narrow_accumulator",
)
on_reals("moments_two_passes", _BY_MOMENTS, _REALS, by_moments)
on_reals("moments_in_own_type", _BY_MOMENTS, FLOATS, _by_moments, standardize=_two_passes_in_own_type)
on_reals("moments_welford", _BY_MOMENTS, ["F32", "F16"], _by_moments, standardize=_welford)
on_reals("moments_one_pass", _BY_MOMENTS, FLOATS, _by_moments, allowance="one_pass_variance", standardize=_one_pass)
on_reals("rms_norm_divided", "rms_norm", FLOATS, _by_moments, standardize=_mean_square)
on_reals("rms_norm_in_own_type", "rms_norm", FLOATS, _by_moments, standardize=_mean_square_in_own_type)
on_reals("response_in_own_type", "local_response_norm", FLOATS, _response_in_own_type)
on_reals("response_sliding", "local_response_norm", ["F32", "F16", "Q*"], _response_sliding)
