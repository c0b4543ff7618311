"""The layouts of 5-D tensors."""

import numpy as np


def depth_axis(node):
    return 2 if node.attrs["layout"] == "NCDHW" else 1


def ndhwc(node, x):
    """A view with the channels last."""
    return np.moveaxis(x, 1, -1) if node.attrs["layout"] == "NCDHW" else x


def ndhwc_shape(node, tensor):
    return ndhwc(node, np.broadcast_to(0, tensor.shape)).shape


def padded_in_depth(node, x, value):
    """x with the node's front and back padding written out."""
    amounts = [node.attrs["pads"][:2] if axis == depth_axis(node) else (0, 0) for axis in range(5)]
    return np.pad(x, amounts, constant_values=value)
