"""Transcendentals, and div, by the formulas that libraries use."""

import math

import numpy as np

from proof.legal.storage import F32, FLOATS, HALVES, narrow, wide
from proof.legal.variants import on_reals

_LOG2_E = 1 / math.log(2)
_LN2_HIGH = 355 / 512
_LN2_LOW = math.log(2) - _LN2_HIGH


def exp(x):
    """Rounded from float64: the last bits of NumPy's own F32 routines vary by CPU."""
    return wide(np.exp(x, dtype=np.float64))


def exp_by_exp2(x, step=wide):
    return wide(np.exp2(step(x * step(_LOG2_E)), dtype=np.float64))


def exp_by_polynomial(x):
    """Cody and Waite's reduction, then Taylor's series to the sixth power."""
    x = np.clip(x, -110, 110)
    twos = np.rint(x * F32(_LOG2_E))
    rest = x - twos * F32(_LN2_HIGH) - twos * F32(_LN2_LOW)
    series = F32(0)
    for power in reversed(range(7)):
        series = series * rest + F32(1 / math.factorial(power))
    return np.ldexp(series, np.nan_to_num(twos).astype(np.int32))


def to_11_bits(values):
    fraction, exponent = np.frexp(values)
    return np.ldexp(np.rint(fraction * 2**11), exponent - 11)


def exp_to_11_bits(x):
    return to_11_bits(exp(x))


def sigmoid(node, x, exp=exp):
    step = narrow(node)
    return 1 / step(1 + step(exp(-x)))


def _sigmoid_by_tanh(node, x):
    return narrow(node)(np.tanh(x / 2, dtype=np.float64)) / 2 + F32(0.5)


def rsqrt(node, x):
    return 1 / narrow(node)(np.sqrt(x))


def _div_by_reciprocal(node, a, b):
    """Of the mantissas, since the reciprocal of b itself may be out of range."""
    (a, up), (b, down) = np.frexp(a), np.frexp(b)
    return np.ldexp(a * (1 / b), up - down)


def _tanh(step, x):
    return step(1 - step(2 / step(step(exp(2 * x)) + 1)))


def _erf(step, x):
    """Abramowitz and Stegun's 7.1.26, in F32."""
    t, series = 1 / (1 + F32(0.3275911) * np.abs(x)), F32(0)
    for coefficient in (1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592):
        series = (series + F32(coefficient)) * t
    return step(np.copysign(1 - series * exp(-x * x), x))


def _log2(step, x):
    return step(np.log2(x, dtype=np.float64))


def _in_turns(node, x, narrowly=False):
    """As a GPU has it: the argument is scaled to turns, of which only the fraction counts."""
    step = narrow(node) if narrowly else wide
    turns = step(x * step(1 / math.tau))
    return getattr(np, node.op)(math.tau * (turns - np.rint(turns)).astype(np.float64))


def _pow(step, a, b):
    size = np.exp2(step(b * _log2(step, np.abs(a))), dtype=np.float64)
    sign = np.where(a < 0, np.where(np.floor(b) == b, np.where(b % 2 == 1, -1, 1), np.nan), 1)
    return np.where((b == 0) | (a == 1) | ((a == -1) & np.isinf(b)), 1, sign * size)


def _gelu(step, x, approximate):
    if approximate:
        odd = _tanh(step, step(step(math.sqrt(2 / math.pi)) * step(x + step(step(0.044715) * step(step(x * x) * x)))))
    else:
        odd = _erf(step, step(x * step(math.sqrt(0.5))))
    return step(x / 2) * step(1 + odd)


_USUAL = {
    "log": lambda step, x: _log2(step, x) * step(math.log(2)),
    "erf": _erf,
    "pow": _pow,
    "elu": lambda step, x, alpha: np.where(x > 0, x, step(alpha) * step(step(exp(x)) - 1)),
    "tanh": _tanh,
    "softplus": lambda step, x: np.where(x > 20, x, np.log(step(1 + step(exp(x))), dtype=np.float64)),
    "gelu": _gelu,
    "silu": lambda step, x: step(x / 2) * step(1 + _tanh(step, x / 2)),
}


def usual(node, *operands):
    return wide(_USUAL[node.op](narrow(node), *operands, **node.attrs))


def _usual_to_11_bits(node, *operands):
    return to_11_bits(usual(node, *operands))


def _tanh_by_table(node, x):
    """Straight lines between 513 points, as mobile runtimes do in 16 bits."""
    points = np.linspace(-8, 8, 513)
    return np.interp(x, points, np.tanh(points))


on_reals("elementwise_usual_formulas", _USUAL, (*FLOATS, "QASYMM8", "QSYMM16"), usual)
on_reals("elementwise_in_turns", ("sin", "cos"), (*FLOATS, "QASYMM8", "QSYMM16"), _in_turns)
on_reals("elementwise_in_narrow_turns", ("sin", "cos"), HALVES, _in_turns, allowance="fast_math", narrowly=True)
on_reals("elementwise_to_11_bits", ("log", "gelu", "pow"), ["F32"], _usual_to_11_bits, allowance="fast_math")
on_reals("elementwise_tanh_by_table", "tanh", ["QSYMM16"], _tanh_by_table, allowance="fast_math")
on_reals("exp_by_exp2", "exp", FLOATS, lambda node, x: exp_by_exp2(x))
on_reals("exp_by_narrow_exp2", "exp", HALVES, lambda node, x: exp_by_exp2(x, narrow(node)))
on_reals("exp_by_polynomial", "exp", ["F32"], lambda node, x: exp_by_polynomial(x))
on_reals("sigmoid_by_exp", "sigmoid", FLOATS, sigmoid, exp=exp_by_exp2)
on_reals("sigmoid_by_tanh", "sigmoid", FLOATS, _sigmoid_by_tanh)
on_reals("rsqrt_by_sqrt", "rsqrt", FLOATS, rsqrt)
on_reals("div_by_reciprocal", "div", ["F32"], _div_by_reciprocal)
on_reals("exp_to_11_bits", "exp", ["F32"], lambda node, x: exp_to_11_bits(x), allowance="fast_math")
on_reals("sigmoid_to_11_bits", "sigmoid", ["F32"], sigmoid, allowance="fast_math", exp=exp_to_11_bits)
on_reals("rsqrt_to_11_bits", "rsqrt", ["F32"], lambda node, x: to_11_bits(rsqrt(node, x)), allowance="fast_math")
