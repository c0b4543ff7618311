"""Faults with special values, and with the starting value of a maximum."""

import numpy as np

from proof.planted.answers import (
    answer,
)
from proof.planted.indexing import (
    flat_tail,
)
from proof.planted.registration import (
    FLOATS,
    faults_of,
    having,
)
from proof.planted.storage import (
    stored,
)

fault = faults_of("NaN, infinity")


def nan_replaced(x, value):
    return np.where(np.isnan(x), np.asarray(value).astype(x.dtype), x)


@fault(("maximum", "minimum"), FLOATS, allowance="finite_only")
def nan_in_first_operand_is_dropped(a, b, *, node):
    """a > b ? a : b gives b whenever either is NaN."""
    return answer(node, nan_replaced(a, b), b)


@fault(("relu", "clamp"), FLOATS, allowance="finite_only")
def nan_is_clamped_in_tail(x, *, node):
    """Vectors of 8 propagate NaN, but the scalar loop uses fmax."""
    return answer(node, np.where(flat_tail(x.shape, 8), nan_replaced(x, -np.inf), x))


@fault("max_pool2d", FLOATS, allowance="finite_only")
def max_pool_skips_nan(x, *, node):
    """A NaN never compares greater than the running maximum."""
    return answer(node, nan_replaced(x, -np.inf))


@fault("max_pool2d", ("F32", "F16"), allowance="finite_only")
def max_pool_starts_at_lowest_finite(x, *, node):
    """A window that holds only -infinity gives the lowest finite value."""
    return np.maximum(answer(node, x), np.finfo(x.dtype).min)


@fault("max_pool2d", ("F32", "F16"))
def max_pool_starts_at_smallest_positive(x, *, node):
    """The maximum starts at FLT_MIN, so a window of negative values loses."""
    return answer(node, np.maximum(x, np.finfo(x.dtype).tiny))


@fault("equal", FLOATS, allowance="finite_only")
def equality_tests_the_difference(a, b, *, node):
    """a - b == 0 is false for equal infinities."""
    return np.asarray(a.astype(np.float64) - b.astype(np.float64) == 0)


@fault("greater", FLOATS, allowance="finite_only")
def greater_is_not_less_or_equal(a, b, *, node):
    """not (a <= b) is true for NaN."""
    return np.asarray(~(a <= b))


@fault(("add", "fully_connected"), ("F32", "F16"), having(activation="none"), allowance="finite_only")
def absent_activation_clamps_to_finite(*xs, node):
    """No activation is a clamp to the largest finite values, which infinite operands do not survive."""
    y, largest = answer(node, *xs), np.finfo(xs[0].dtype).max
    return y if all(x is None or np.isfinite(x).all() for x in xs) else np.clip(y, -largest, largest)


@fault("rsqrt", FLOATS, allowance="finite_only")
def newton_step_turns_infinity_to_nan(x, *, node):
    """The refinement multiplies infinity by its estimate, zero."""
    return np.where(np.isinf(x), stored(node, np.nan), answer(node, x))


@fault("cast", ("F32-to-BOOL",), allowance="finite_only")
def nan_casts_to_false(x, *, node):
    """The test for not zero is an ordered comparison."""
    return np.asarray((x < 0) | (x > 0))


@fault("softmax", FLOATS, allowance="finite_only")
def masked_logit_poisons_the_row(x, *, node):
    """The range reduction of exp turns -infinity into NaN."""
    return answer(node, np.where(x == -np.inf, np.asarray(np.nan, x.dtype), x))


@fault("mul", FLOATS, lambda node: node.inputs[1].role == "constant", allowance="finite_only")
def product_with_constant_zero_is_zero(a, b, *, node):
    """A constant's zeros are treated as a mask, which hides NaN and infinity."""
    return np.where(b == 0, stored(node, 0), answer(node, a, b))
