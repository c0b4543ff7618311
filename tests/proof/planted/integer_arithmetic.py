"""Faults of integers that pass through floats, or meet the wrong instruction."""

import numpy as np

from proof.planted.answers import (
    answer,
)
from proof.planted.indexing import (
    reduced_last,
)
from proof.planted.registration import (
    faults_of,
    having,
)
from proof.planted.storage import (
    running_sum,
    saturated,
    stored,
    wrapped,
)

fault = faults_of("integer arithmetic")


def through_float(tensor, x):
    return saturated(tensor, x.astype(np.float32).astype(np.float64))


@fault(("add", "sub", "maximum", "relu", "clamp"), ("S32",))
def integers_are_loaded_as_floats(*xs, node):
    """S32 operands share the F32 kernel's loads."""
    return answer(node, *map(through_float, node.inputs, xs))


@fault("div", ("S32",))
def division_floors(a, b, *, node):
    """The quotient rounds down instead of towards zero."""
    return stored(node, a.astype(np.int64) // b)


@fault("div", ("S32",))
def division_by_power_of_two_shifts(a, b, *, node):
    """A single divisor that is a power of two becomes an arithmetic shift."""
    shifts = b.size == 1 and b.item() > 0 and b.item().bit_count() == 1
    return stored(node, a.astype(np.int64) // b) if shifts else answer(node, a, b)


@fault("div", ("S32",))
def division_multiplies_by_reciprocal(a, b, *, node):
    """a * (1.0 / b) in double precision falls just short of some exact quotients."""
    return stored(node, np.trunc(a * (1.0 / b)))


@fault("greater", ("S32", "S16"))
def comparison_subtracts(a, b, *, node):
    """a > b is the sign of a difference that may wrap."""
    return np.asarray(wrapped(node.inputs[0], a.astype(np.int64) - b) > 0)


@fault("equal", ("S32",))
def integers_are_compared_as_floats(a, b, *, node):
    """Neighbours above 2^24 compare equal."""
    return np.asarray(a.astype(np.float32) == b.astype(np.float32))


@fault(("minimum", "maximum"), ("U8",))
def unsigned_bytes_are_ordered_as_signed(a, b, *, node):
    """The signed instruction serves unsigned bytes."""
    return wrapped(node.outputs[0], getattr(np, node.op)(a.astype(np.int8), b.astype(np.int8)))


@fault("fill", ("S32",))
def fill_value_is_a_float(*, node):
    """The value is passed to the kernel as a float."""
    return through_float(node.outputs[0], answer(node))


@fault("reduce_sum", ("S32",))
def integer_sum_is_held_in_float(x, *, node):
    """The accumulator is F32 for every type."""
    return saturated(node.outputs[0], running_sum(reduced_last(node, x), np.float32))


@fault("mul", ("S32",), having(overflow="wrap"))
def product_uses_24_bit_multiplier(a, b, *, node):
    """The fast multiply reads the low 24 bits of each operand."""
    return answer(node, a << 8 >> 8, b << 8 >> 8)


@fault(("add", "sub"), ("*U8*-to-S16",))
def widening_sign_extends_bytes(a, b, *, node):
    """An unsigned byte is widened with the signed instruction."""
    a, b = (x.astype(np.int8 if x.dtype == np.uint8 else x.dtype).astype(np.int64) for x in (a, b))
    return stored(node, a + b if node.op == "add" else a - b)
