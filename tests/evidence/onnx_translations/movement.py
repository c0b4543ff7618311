"""Movement and sources."""

import numpy as np

from onnx_translations import Call, require, same


def _pad(x, pads, value=None, axes=None, mode="constant"):
    amounts = np.zeros((x.ndim, 2), int)
    amounts[slice(None) if axes is None else axes] = pads.reshape(2, -1).T
    require(mode != "wrap" and amounts.min() >= 0 and (mode != "reflect" or (x.shape > amounts.T).all()))
    return Call([x], {"pads": amounts.ravel().tolist(), "mode": mode, "value": 0 if value is None else value.item()})


def _gather(x, indices, axis=0):
    return Call([x, indices.astype(np.int32)], {"axis": axis, "negative_indices": True})


def _depth_to_space(x, blocksize, mode="DCR"):
    return Call([x], {"block": blocksize, "order": mode.lower(), "layout": "NCHW"})


def _constant_of_shape(shape, value):
    return Call([], {"shape": shape.tolist(), "value": value.item()}, value.dtype)


TRANSLATIONS = {
    "concat": {"Concat": same},
    "pad": {"Pad": _pad},
    "transpose": {"Transpose": lambda x, perm=None: Call([x], {"permutation": perm or [*range(x.ndim)][::-1]})},
    "gather": {"Gather": _gather},
    "depth_to_space": {"DepthToSpace": _depth_to_space},
    "constant": {"Constant": lambda value: Call([value])},
    "fill": {"ConstantOfShape": _constant_of_shape},
}
