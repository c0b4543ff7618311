"""Arithmetic, logic, unary functions and activations."""

import mpmath

from mpmath_formulas import Formula, each

FORMULAS = {
    "exp": Formula("exp", each(mpmath.exp)),
    "sigmoid": Formula("sigmoid", each(mpmath.sigmoid)),
    "rsqrt": Formula("sqrt", each(lambda x: 1 / mpmath.sqrt(x))),
}
