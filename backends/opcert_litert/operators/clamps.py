"""Clamps: as operators, and as the `activation` attribute."""

import math

from ai_edge_litert.schema_py_generated import ActivationFunctionType

from opcert.backend import Node, Tensor, detours
from opcert.backend.adapters import ACTIVATIONS
from opcert_litert.model import Model
from opcert_litert.operators.row import Codes, Row
from opcert_litert.quantization import quantize, scalar

_NAMED: dict[tuple[float, float], str] = {
    (-math.inf, math.inf): "NONE",
    (0, math.inf): "RELU",
    (0, 6): "RELU6",
    (-1, 1): "RELU_N1_TO_1",
    (0, 1): "RELU_0_TO_1",
}


def fused(node: Node) -> int:
    return int(getattr(ActivationFunctionType, _NAMED[ACTIVATIONS[node.attrs.get("activation", "none")]]))


def activate(model: Model, node: Node, x: Tensor) -> Tensor:
    if not fused(node):
        return x
    model.notes.add(detours.SEPARATE_ACTIVATION)
    return clamp(model, x, *ACTIVATIONS[node.attrs["activation"]], x)


def clamp(model: Model, x: Tensor, low: float, high: float, like: Tensor) -> Tensor:
    """Rounding is monotonic, so clamping codes after they are requantized gives what clamping first would."""
    if (low, high) in _NAMED and x.dtype.kind != "integer":
        return model.add(_NAMED[low, high], x, like=like)
    before = len(model.operators)
    x = model.add("MAXIMUM", quantize(model, x, like), scalar(model, low, like))
    if high != math.inf:
        x = model.add("MINIMUM", x, scalar(model, high, x))
    if len(model.operators) > before + 1:
        model.notes.add(detours.COMPOSED)
    return x


def _clamp(model: Model, node: Node, x: Tensor) -> Tensor:
    return clamp(model, x, node.attrs.get("min", 0), node.attrs.get("max", math.inf), node.outputs[0])


ROWS = {"relu": Row(_clamp, Codes.ANY), "clamp": Row(_clamp, Codes.ANY)}
