"""3x3 convolution by Winograd's minimal filtering, with the matrices of Lavin and Gray, in F32."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from proof.legal import orders
from proof.legal.storage import FLOATS, wide
from proof.legal.terms import channels_last, filters, in_layout, result_size
from proof.legal.variants import on_reals

# For each side of an output tile: the transforms of the input, of the weights and of the result.
_TRANSFORMS = {
    2: (
        [[1, 0, -1, 0], [0, 1, 1, 0], [0, -1, 1, 0], [0, 1, 0, -1]],
        np.divide([[2, 0, 0], [1, 1, 1], [1, -1, 1], [0, 0, 2]], 2),
        [[1, 1, 1, 0], [0, 1, -1, -1]],
    ),
    4: (
        [
            [4, 0, -5, 0, 1, 0],
            [0, -4, -4, 1, 1, 0],
            [0, 4, -4, -1, 1, 0],
            [0, -2, -1, 2, 1, 0],
            [0, 2, -1, -2, 1, 0],
            [0, 4, 0, -5, 0, 1],
        ],
        np.divide([[6, 0, 0], [-4, -4, -4], [-4, 4, -4], [1, 2, 4], [1, -2, 4], [0, 0, 24]], 24),
        [[1, 1, 1, 1, 1, 0], [0, 1, -1, 2, -2, 0], [0, 1, 1, 4, 4, 0], [0, 1, -1, 8, -8, 1]],
    ),
}


def _applies(node):
    shape = node.inputs[1].shape
    kernel = shape[2:] if node.attrs["layout"] == "NCHW" else shape[1:3]
    steady = node.attrs["stride"] == (1, 1) or node.op == "transpose_conv2d"
    return kernel == (3, 3) and steady and node.attrs["dilation"] == (1, 1)


def _padded(node, x, size):
    """The input of a convolution without padding or stride. To transpose one, zeros go between the elements."""
    (top, _, left, _), (down, across) = node.attrs["pads"], node.attrs["stride"]
    rows, columns = np.arange(x.shape[1]) * down, np.arange(x.shape[2]) * across
    if node.op == "transpose_conv2d":
        top, left = 2 - top, 2 - left
    margin = max(node.attrs["pads"])
    padded = np.zeros((len(x), size[0] + 2 * margin, size[1] + 2 * margin, x.shape[3]), x.dtype)
    padded[:, margin + top + rows[:, None], margin + left + columns] = x
    return padded[:, margin : margin + size[0], margin : margin + size[1]]


def _transformed(matrix, tiles):
    """matrix @ tile @ matrix.T for tiles on the last two axes, without BLAS, whose order varies by machine."""
    for _ in range(2):
        tiles = sum(column[:, None] * tiles[..., None, :, k] for k, column in enumerate(wide(matrix).T))
    return tiles


def _winograd(node, x, weights, bias, side):
    of_input, of_weights, of_result = _TRANSFORMS[side]
    x, weights = channels_last(node, x), filters(node, weights)
    if node.op == "transpose_conv2d":
        weights = weights[:, :, ::-1, ::-1]
    height, width = result_size(node)
    down, across = -(-height // side), -(-width // side)
    padded = _padded(node, x, (down * side + 2, across * side + 2))
    tiles = _transformed(of_input, sliding_window_view(padded, (side + 2,) * 2, axis=(1, 2))[:, ::side, ::side])
    tiles = tiles.reshape(*tiles.shape[:3], len(weights), 1, -1, side + 2, side + 2)
    products = tiles * _transformed(of_weights, np.moveaxis(weights, -1, 2))
    result = _transformed(of_result, orders.in_order(np.moveaxis(products, -3, 0)))
    result = result.transpose(0, 1, 5, 2, 6, 3, 4).reshape(len(x), down * side, across * side, -1)[:, :height, :width]
    return in_layout(node, result if bias is None else result + bias)


for _side in _TRANSFORMS:
    _name = f"winograd_{_side}x{_side}"
    on_reals(
        _name, ("conv2d", "depthwise_conv2d", "transpose_conv2d"), FLOATS, _winograd, _applies, "winograd", side=_side
    )
