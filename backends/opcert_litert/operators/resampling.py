"""Resizing."""

from opcert.backend import Node, Tensor, Unsupported
from opcert_litert.model import Model, options
from opcert_litert.operators.row import Codes, Row

_NEAREST = {"asymmetric": "floor", "half_pixel": "half_up", "align_corners": "half_up"}
"""How RESIZE_NEAREST_NEIGHBOR rounds each kind of coordinate."""


def _resize(model: Model, node: Node, x: Tensor) -> Tensor:
    coordinates, nearest = node.attrs["coordinates"], node.attrs["mode"] == "nearest"
    if nearest and node.attrs["nearest"] != _NEAREST[coordinates]:
        raise Unsupported(f"LiteRT rounds {coordinates} coordinates by {_NEAREST[coordinates]} only")
    op, table = (
        ("RESIZE_NEAREST_NEIGHBOR", "ResizeNearestNeighbor") if nearest else ("RESIZE_BILINEAR", "ResizeBilinear")
    )
    how = options(table, alignCorners=coordinates == "align_corners", halfPixelCenters=coordinates == "half_pixel")
    return model.add(op, x, model.constant(node.attrs["to"]), like=node.outputs[0], how=how)


ROWS = {"resize": Row(_resize, Codes.SHARED)}
