"""batch_norm, l2_norm and layer_norm."""

import numpy as np

from proof.legal import orders
from proof.legal.storage import F32, FLOATS, HALVES, QUANTIZED, narrow, wide
from proof.legal.variants import on_reals


def _per_channel(node, x, parameters):
    trailing = x.ndim - 2 if node.attrs["layout"] == "NCHW" else 0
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


def _layer_norm(node, x, scale, offset, standardize):
    standard = wide(standardize(node, x.reshape(-1, scale.size).T)).T.reshape(x.shape)
    return standard * scale if offset is None else narrow(node)(standard * scale) + offset


on_reals("batch_norm_as_written", "batch_norm", FLOATS + QUANTIZED, batch_norm)
on_reals("batch_norm_folded", "batch_norm", FLOATS + QUANTIZED, _batch_norm_folded)
on_reals("l2_norm_divided", "l2_norm", FLOATS + QUANTIZED, _l2_norm)
on_reals("l2_norm_in_own_type", "l2_norm", FLOATS, _l2_norm_in_own_type)
on_reals(
    "l2_norm_narrow",
    "l2_norm",
    HALVES,
    lambda node, x: _l2_norm_in_own_type(node, x, node.outputs[0].dtype.storage),
    allowance="narrow_accumulator",
)
on_reals("layer_norm_two_passes", "layer_norm", FLOATS, _layer_norm, standardize=_two_passes)
on_reals("layer_norm_in_own_type", "layer_norm", FLOATS, _layer_norm, standardize=_two_passes_in_own_type)
on_reals("layer_norm_welford", "layer_norm", ["F32", "F16"], _layer_norm, standardize=_welford)
on_reals("layer_norm_one_pass", "layer_norm", FLOATS, _layer_norm, allowance="one_pass_variance", standardize=_one_pass)
