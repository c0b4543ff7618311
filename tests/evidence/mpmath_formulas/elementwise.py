"""Arithmetic, logic, unary functions and activations."""

import mpmath
import numpy as np

from mpmath_formulas import Formula, each


def _gelu(x, approximate):
    x = max(x, -100)  # far beyond where float64 underflows
    if not approximate:
        return x * mpmath.ncdf(min(x, 100))
    with mpmath.workprec(1200):  # 1 + tanh cancels
        return x * (1 + mpmath.tanh(mpmath.sqrt(2 / mpmath.pi) * (x + mpmath.mpf("0.044715") * x**3))) / 2


def _gelu_ulps(x, approximate):
    """The exponent of the tail, which magnifies the roundings of the argument."""
    return 2 * np.clip(-x, 0, 40) ** (3 if approximate else 2)


FORMULAS = {
    **{
        name: Formula(name, each(getattr(mpmath, name))) for name in ("exp", "log", "sin", "cos", "erf", "sqrt", "tanh")
    },
    "rsqrt": Formula("sqrt", each(lambda x: 1 / mpmath.sqrt(x))),
    "sigmoid": Formula("sigmoid", each(mpmath.sigmoid)),
    "elu": Formula("expm1", each(lambda x, alpha: x if x > 0 else alpha * mpmath.expm1(x)), ("limits", "alpha")),
    "softplus": Formula("log1p, exp", each(lambda x: mpmath.log1p(mpmath.exp(x)))),
    "gelu": Formula("ncdf, tanh", each(_gelu), ("limits", "every_value", "approximate"), extra_ulps=_gelu_ulps),
    "silu": Formula("sigmoid", each(lambda x: x * mpmath.sigmoid(x))),
}
