"""transpose_conv2d as a matrix product for each tap, which is then added into the output."""

import numpy as np

from proof.legal import orders
from proof.legal.storage import F32, FLOATS
from proof.legal.terms import channels_last, filters, in_layout, result_size
from proof.legal.variants import on_reals


def _scattered(node, x, weights, bias):
    x, weights = channels_last(node, x), filters(node, weights)
    (n, h, w, _), (groups, count, *kernel, channels) = x.shape, weights.shape
    (height, width), (top, bottom, left, right) = result_size(node), node.attrs["pads"]
    down, across = node.attrs["stride"]
    total = np.zeros((n, top + height + bottom, left + width + right, groups * count), F32)
    total += 0 if bias is None else bias
    for tap in np.ndindex(*kernel):
        products = x.reshape(n, h, w, groups, 1, channels) * weights[:, :, tap[0], tap[1]]
        row, column = np.multiply(tap, node.attrs["dilation"])
        reached = total[:, row::down, column::across][:, :h, :w]
        reached += orders.in_order(np.moveaxis(products, -1, 0)).reshape(reached.shape)
    return in_layout(node, total[:, top : top + height, left : left + width])


on_reals("transposed_by_scattering", "transpose_conv2d", FLOATS, _scattered)
