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


def _swish(x, alpha=1):
    require(alpha == 1)
    return same(x)


_SAME_NAME = """
    Add Sub Mul Div Pow PRelu Equal Greater Less Abs Neg Sign Exp Log Sin Cos Erf Sqrt Reciprocal Floor Ceil Round
    Relu Elu Sigmoid Tanh Softplus
"""
_RENAMED = {
    "greater_equal": "GreaterOrEqual",
    "less_equal": "LessOrEqual",
    **{f"logical_{name.lower()}": name for name in ("And", "Or", "Not")},
    **{f"bitwise_{name.lower()}": f"Bitwise{name}" for name in ("And", "Or", "Xor", "Not")},
    "select": "Where",
    "leaky_relu": "LeakyRelu",
    "hard_swish": "HardSwish",
}

TRANSLATIONS = {
    **{name.lower(): {name: same} for name in _SAME_NAME.split()},
    **{ours: {name: same} for ours, name in _RENAMED.items()},
    "maximum": {"Max": _pair},
    "minimum": {"Min": _pair},
    "clamp": {"Clip": _clip},
    "gelu": {"Gelu": lambda x, approximate="none": Call([x], {"approximate": approximate == "tanh"})},
    "silu": {"Swish": _swish},
    "hard_sigmoid": {"HardSigmoid": lambda x, alpha=0.2, beta=0.5: Call([x], {"alpha": alpha, "beta": beta})},
}
