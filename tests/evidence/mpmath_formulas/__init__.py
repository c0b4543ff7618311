"""Our operators in mpmath. Each family's `FORMULAS` maps an operator to a `Formula`."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Formula:
    functions: str
    """mpmath's functions that it rests on."""
    compute: Callable
    """Takes arrays of mpf, and the attributes."""
    groups: tuple[str, ...] = ("limits", "every_value")
    """The groups whose float cases it gets."""
    elementwise: bool = True
    """Then a sample of the elements is enough."""
    extra_ulps: Callable = lambda *operands, **attrs: 0
    """What the formula's conditioning adds to the error of float64."""


def each(function):
    """A function of numbers as one of arrays."""
    return lambda *operands, **attrs: np.frompyfunc(lambda *x: function(*x, **attrs), len(operands), 1)(*operands)
