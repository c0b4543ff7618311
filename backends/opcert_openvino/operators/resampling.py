"""Resizing, of whole images and of boxes."""

import numpy as np

from opcert.backend import Node
from opcert_openvino.operators.row import Row, always
from opcert_openvino.operators.windows import spatial_axes
from opcert_openvino.values import Value, constant, convert, ops

_MODES = {"nearest": "nearest", "bilinear": "linear_onnx"}
_NEAREST = {"floor": "floor", "half_up": "round_prefer_ceil", "half_down": "round_prefer_floor"}


def _resize(node: Node, x: Value) -> Value:
    return ops.interpolate(
        x,
        constant(node.attrs["to"]),
        _MODES[node.attrs["mode"]],
        "sizes",
        coordinate_transformation_mode=node.attrs["coordinates"],
        nearest_mode=_NEAREST[node.attrs["nearest"]],
        axes=constant(spatial_axes(node)),
    )


def _crop_resize(node: Node, x: Value, boxes: Value, indices: Value) -> Value:
    """ROIPooling takes each box as [image, x1, y1, x2, y2], in the type of the images."""
    images = ops.unsqueeze(convert(indices, np.float32), constant([1]))
    boxes = ops.concat([images, ops.gather(boxes, constant([1, 0, 3, 2]), 1)], 1)
    return ops.roi_pooling(convert(x, np.float32), boxes, list(node.attrs["to"]), 1.0, "bilinear")


def _roi_align(node: Node, x: Value, boxes: Value, indices: Value) -> Value:
    alignment = "half_pixel_for_nn" if node.attrs["aligned"] else "asymmetric"
    sampling = node.attrs["samples"], float(node.attrs["spatial_scale"])
    return ops.roi_align(x, boxes, indices, *node.attrs["to"], *sampling, "avg", alignment)


_BEYOND_ROI_POOLING = {
    "OpenVINO's ROIPooling has no nearest mode": lambda node: node.attrs["mode"] == "nearest",
    "OpenVINO's ROIPooling extrapolates with 0 alone": lambda node: node.attrs["extrapolation"],
}

ROWS = {
    "resize": Row(_resize, {"OpenVINO's Interpolate refuses S16": lambda node: node.types == "S16"}),
    "crop_resize": Row(_crop_resize, _BEYOND_ROI_POOLING, composed=always, channels_first=True),
    "roi_align": Row(_roi_align, channels_first=True),
}
