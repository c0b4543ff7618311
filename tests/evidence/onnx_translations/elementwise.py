"""Arithmetic, logic, unary functions and activations."""

import math

from onnx_translations import Call, require, same


def _pair(*inputs):
    require(len(inputs) == 2)
    return same(*inputs)


def _clip(x, low=None, high=None):
    low, high = -math.inf if low is None else low.item(), math.inf if high is None else high.item()
    require(low <= high)
    return Call([x], {"min": low, "max": high})


TRANSLATIONS = {
    **{
        name.lower(): {name: same}
        for name in ("Add", "Sub", "Mul", "Div", "Equal", "Greater", "Exp", "Floor", "Relu", "Sigmoid")
    },
    "maximum": {"Max": _pair},
    "minimum": {"Min": _pair},
    "clamp": {"Clip": _clip},
}
