"""exp, sigmoid, rsqrt and div by the formulas that libraries use."""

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
