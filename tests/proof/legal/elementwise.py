"""Elementwise arithmetic of several steps, with each step rounded to the operator's type or done in fixed point."""

import numpy as np

from proof.legal.requantizing import rounded_twice
from proof.legal.storage import F32, FLOATS, HALVES, flushed, narrow, steps
from proof.legal.variants import on_codes, on_reals


def _squared_difference(step, a, b):
    return np.square(step(a - b))


def _floor_div(step, a, b):
    return np.floor(step(a / b))


def _prelu(step, a, b):
    return np.where(a > 0, a, a * b)


def _leaky_relu(step, x, alpha):
    return np.maximum(x, 0) + np.minimum(x, 0) * step(alpha)


def _linear(step, x, alpha, beta):
    return step(x * step(alpha)) + step(beta)


def _hard_sigmoid(step, x, alpha, beta):
    return np.clip(_linear(step, x, alpha, beta), 0, 1)


def _hard_swish(step, x):
    return step(x * step(1 / 6)) * np.clip(step(x + 3), 0, 6)


_FORMULAS = {
    "squared_difference": _squared_difference,
    "floor_div": _floor_div,
    "prelu": _prelu,
    "leaky_relu": _leaky_relu,
    "linear": _linear,
    "hard_sigmoid": _hard_sigmoid,
    "hard_swish": _hard_swish,
}


def stepwise(node, *operands):
    return _FORMULAS[node.op](narrow(node), *operands, **node.attrs)


def _stepwise_flushing(node, *operands):
    def step(values):
        return flushed(node.outputs[0], narrow(node)(values))

    return step(_FORMULAS[node.op](step, *map(step, operands), **node.attrs))


def _by_sixths(node, x):
    """As PyTorch writes them."""
    step = narrow(node)
    sixths = np.clip(step(x + 3), 0, 6)
    return (step(x * sixths) if node.op == "hard_swish" else sixths) / 6


def _has_sixths(node):
    return not node.changed


def _floor_div_by_remainder(node, a, b):
    """Python's formula, in float64. In a 16-bit type its steps would round, and give other answers."""
    return np.floor_divide(a, b, dtype=np.float64).astype(F32)


def _sqrt_by_rsqrt(node, x):
    return np.where((x == 0) | (x == np.inf), x, x * (1 / np.sqrt(x)))


def _sloped_in_fixed_point(node, x, slope=None):
    """A multiplier for each side of zero."""
    units, ratio = steps(node.inputs[0], x), node.inputs[0].scale / node.outputs[0].scale
    if slope is None:
        factor, scale = int(np.sign(node.attrs["alpha"])), abs(node.attrs["alpha"]) or 1
    else:
        factor, scale = steps(node.inputs[1], slope), node.inputs[1].scale
    return np.where(units < 0, rounded_twice(units * factor, ratio * scale), rounded_twice(units, ratio))


def _sloped_where_normal(node, x, slope=None):
    """With denormals-are-zero on, a comparison reads a subnormal as zero, and a select passes on its bits."""
    factor = np.float32(node.attrs["alpha"]) if slope is None else slope
    return np.where(x <= -np.finfo(np.float32).tiny, x * factor, x)


_RELATIONS = ("equal", "not_equal", "greater", "greater_equal", "less", "less_equal")

on_reals("elementwise_steps_rounded", _FORMULAS, (*FLOATS, "QASYMM8", "QSYMM16"), stepwise)
on_reals("elementwise_steps_flushed", _FORMULAS, HALVES, _stepwise_flushing)
on_reals("elementwise_by_sixths", ("hard_sigmoid", "hard_swish"), FLOATS, _by_sixths, _has_sixths)
on_reals("elementwise_floor_div_by_remainder", "floor_div", FLOATS, _floor_div_by_remainder)
on_reals("elementwise_sqrt_by_rsqrt", "sqrt", (*FLOATS, "QSYMM16"), _sqrt_by_rsqrt)
on_reals("elementwise_reciprocal_in_f32", "reciprocal", ("F16", "QSYMM16"), lambda node, x: 1 / x)
on_reals("elementwise_sign_keeps_nan", "sign", ["F32"], lambda node, x: np.sign(x))
on_reals("elementwise_compared_in_f32", _RELATIONS, ["QSYMM16"], lambda node, a, b: getattr(np, node.op)(a, b))
on_codes("elementwise_slopes_in_fixed_point", ("leaky_relu", "prelu"), ["QASYMM8_SIGNED"], _sloped_in_fixed_point)
on_reals("elementwise_slopes_where_normal", ("leaky_relu", "prelu"), ["F32", "BF16"], _sloped_where_normal)
