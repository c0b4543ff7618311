"""Normalization, softmax and resampling."""

import numpy as np

from onnx_translations import Call, require, same

_COORDINATES = ("asymmetric", "half_pixel", "align_corners")


_NEAREST = {"floor": "floor", "round_prefer_ceil": "half_up", "round_prefer_floor": "half_down"}


def _batch_normalization(x, scale, offset, mean, variance, epsilon=1e-5, training_mode=0):
    require(not training_mode)
    return Call([x, mean, variance, scale, offset], {"epsilon": epsilon, "layout": "NCHW"})


def _lp_normalization(x, axis=-1, p=2):
    require(p == 2)
    return Call([x], {"axis": axis})


def _resize(x, roi=None, scales=None, sizes=None, mode="nearest", nearest_mode="round_prefer_floor", **others):
    coordinates = others.pop("coordinate_transformation_mode", "half_pixel")
    axes = others.pop("axes", range(4))
    require(not others and mode != "cubic" and coordinates in _COORDINATES and nearest_mode in _NEAREST)
    shape = np.array(x.shape, np.float64)
    shape[axes] = shape[axes] * scales if sizes is None else sizes
    require(not (shape % 1).any())  # else ONNX takes coordinates from the scales, and not from the sizes
    attrs = {"to": shape[2:].astype(int).tolist(), "coordinates": coordinates, "layout": "NCHW"}
    return Call([x], attrs | ({"mode": "bilinear"} if mode == "linear" else {"nearest": _NEAREST[nearest_mode]}))


TRANSLATIONS = {
    "softmax": {"Softmax": same},
    "batch_norm": {"BatchNormalization": _batch_normalization},
    "layer_norm": {"LayerNormalization": same},
    "l2_norm": {"LpNormalization": _lp_normalization},
    "resize": {"Resize": _resize},
}
