"""Normalization, softmax and resampling."""

import numpy as np

from onnx_translations import Call, require, same

_COORDINATES = ("asymmetric", "half_pixel", "align_corners")


_NEAREST = {"floor": "floor", "round_prefer_ceil": "half_up", "round_prefer_floor": "half_down"}


def _batch_normalization(x, scale, offset, mean, variance, epsilon=1e-5, training_mode=0):
    require(not training_mode)
    return _channels_first(x, mean, variance, scale, offset, epsilon=epsilon)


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


def _channels_first(x, *others, **attrs):
    return Call([x, *others], {**attrs, "layout": {3: "NCL", 4: "NCHW", 5: "NCDHW"}[x.ndim]})


def _by_channel(x, scale, offset, num_groups=None, **attrs):
    attrs |= {"groups": num_groups} if num_groups else {}
    return _channels_first(x, scale, offset, **attrs)


def _lrn(x, size, alpha=1e-4, beta=0.75, bias=1.0):
    require(size % 2)
    return _channels_first(x, radius=size // 2, averaged=True, alpha=alpha, beta=beta, bias=bias)


def _roi_align(x, boxes, indices, output_height, output_width, sampling_ratio=0, mode="avg", **others):
    require(mode == "avg")
    aligned = others.pop("coordinate_transformation_mode", "half_pixel") == "half_pixel"
    attrs = {"to": [output_height, output_width], "samples": sampling_ratio, "aligned": aligned, **others}
    return _channels_first(x, boxes, indices, **attrs)


def _cropping(x, roi=None, scales=None, sizes=None, mode="nearest", extrapolation_value=0.0, **others):
    require(others.pop("coordinate_transformation_mode", "") == "tf_crop_and_resize" and mode == "linear")
    axes = others.pop("axes", range(4))
    spatial = [list(axes).index(axis) for axis in (2, 3)]
    boxes = roi.reshape(2, -1)[:, spatial].reshape(1, 4)
    attrs = {"to": sizes[spatial].tolist(), "extrapolation": extrapolation_value, **others}
    return _channels_first(x, boxes, np.zeros(1, np.int32), **attrs)


TRANSLATIONS = {
    "log_softmax": {"LogSoftmax": same},
    "instance_norm": {"InstanceNormalization": _by_channel},
    "group_norm": {"GroupNormalization": _by_channel},
    "rms_norm": {"RMSNormalization": same},
    "local_response_norm": {"LRN": _lrn},
    "crop_resize": {"Resize": _cropping},
    "roi_align": {"RoiAlign": _roi_align},
    "softmax": {"Softmax": same},
    "batch_norm": {"BatchNormalization": _batch_normalization},
    "layer_norm": {"LayerNormalization": same},
    "l2_norm": {"LpNormalization": _lp_normalization},
    "resize": {"Resize": _resize},
}
