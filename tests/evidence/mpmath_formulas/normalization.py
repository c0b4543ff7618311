"""Normalization, softmax and resampling."""

import mpmath
import numpy as np

from mpmath_formulas import Formula, each


def _softmax(x, axis, beta):
    powers = each(mpmath.exp)(x * beta)
    return powers / powers.sum(axis, keepdims=True)


def _largest(x, **attrs):
    """exp magnifies the rounding of beta * x by the size of its argument."""
    return np.abs(x).max()


FORMULAS = {
    "softmax": Formula("exp", _softmax, ("axes", "beta", "shifted"), elementwise=False, extra_ulps=_largest),
}
