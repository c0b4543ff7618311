"""Resizing."""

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


ROWS = {"resize": Row(_resize, keeps_codes=True)}
