"""Resizing, of whole images and of boxes."""

import numpy as np

from opcert.backend import Node
from opcert_onnxruntime.model import Model, Value
from opcert_onnxruntime.operators.row import Row
from opcert_onnxruntime.operators.windows import spatial_axes

_MODES = {"nearest": "nearest", "bilinear": "linear"}
_NEAREST = {"floor": "floor", "half_up": "round_prefer_ceil", "half_down": "round_prefer_floor"}


def _resize(model: Model, node: Node, x: Value) -> Value:
    """The runtime's kernel takes both layouts."""
    attributes = {
        "axes": spatial_axes(node),
        "mode": _MODES[node.attrs["mode"]],
        "coordinate_transformation_mode": node.attrs["coordinates"],
        "nearest_mode": _NEAREST[node.attrs["nearest"]],
    }
    return model.add("Resize", x, None, None, model.constant(node.attrs["to"]), **attributes)


def _crop_resize(model: Model, node: Node, x: Value, boxes: Value, indices: Value) -> Value:
    """The kernel takes one type for the images and the boxes, so the images are cast to that of the boxes."""
    to, outside = model.constant(node.attrs["to"], np.int32), float(node.attrs["extrapolation"])
    x = model.cast(x, boxes.storage)
    crops = model.add("CropAndResize", x, boxes, indices, to, mode=node.attrs["mode"], extrapolation_value=outside)
    return model.cast(crops, node.outputs[0].dtype.storage)


def _roi_align(model: Model, node: Node, x: Value, boxes: Value, indices: Value) -> Value:
    attributes = {
        "output_height": node.attrs["to"][0],
        "output_width": node.attrs["to"][1],
        "spatial_scale": float(node.attrs["spatial_scale"]),
        "sampling_ratio": node.attrs["samples"],
        "coordinate_transformation_mode": "half_pixel" if node.attrs["aligned"] else "output_half_pixel",
    }
    return model.add("RoiAlign", x, boxes, model.cast(indices, np.int64), **attributes)


ROWS = {
    "resize": Row(_resize, keeps_codes=True),
    "crop_resize": Row(_crop_resize, channels_first=True),
    "roi_align": Row(_roi_align, channels_first=True),
}
