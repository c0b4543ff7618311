"""Operators that make a tensor from their attributes."""

from collections.abc import Sequence

import numpy as np

from opcert_reference.formats import Array


def fill(*, shape: Sequence[int], value: float) -> Array:
    return np.full(shape, value)
