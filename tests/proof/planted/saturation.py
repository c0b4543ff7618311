"""Faults at the limits of integer and quantized types."""

import numpy as np

from proof.planted.answers import (
    accumulators,
    answer,
    requantized,
    unrounded,
)
from proof.planted.registration import (
    Q8,
    WEIGHTED,
    faults_of,
    having,
)
from proof.planted.storage import (
    activated,
    limits,
    saturated,
    stored,
    wrapped,
)

fault = faults_of("saturation")


def codes_of(node, *xs):
    """The codes of the result before they are clamped."""
    out = node.outputs[0]
    return np.nan_to_num(np.rint(activated(node, unrounded(node, *xs)) / out.scale)) + out.zero_point


@fault("add", ("S16", "*-to-S16"), having(overflow="saturate"))
def sum_wraps_before_the_clamp(a, b, *, node):
    """The sum is formed in 16 bits, so the clamp never acts."""
    return answer(node, a, b, overflow="wrap")


@fault("sub", ("S32", "S16"), having(overflow="saturate"))
def subtraction_negates_the_minimum(a, b, *, node):
    """a - b is a saturating a + (-b), and the least integer is its own negation."""
    return stored(node, a.astype(np.int64) + wrapped(node.inputs[1], -b.astype(np.int64)))


@fault(("add", "mul"), ("QASYMM8_SIGNED", "QSYMM16"))
def signed_codes_are_clamped_symmetrically(a, b, *, node):
    """The lower limit is minus the upper one."""
    return np.maximum(answer(node, a, b), -limits(node.outputs[0])[1])


@fault(WEIGHTED, Q8)
def narrowing_to_16_bits_wraps(*xs, node):
    """The rescaled sum narrows to 16 bits without saturating, and only then to 8 with it."""
    return saturated(node.outputs[0], codes_of(node, *xs).astype(np.int64).astype(np.int16))


@fault("quantize", ("F32-to-*", "F16-to-*"))
def quantize_converts_before_clamping(x, *, node):
    """A value beyond 32 bits converts to the least integer, and so to the lowest code."""
    codes = codes_of(node, x)
    return saturated(node.outputs[0], np.where(np.abs(codes) < 2**31, codes, -(2**31)))


@fault("cast", ("F32-to-S32",), having(saturate=True))
def upper_limit_rounds_up_in_float(x, *, node):
    """The clamp's bound 2^31 - 1 becomes 2^31 as a float, which converts to the least integer."""
    return np.where(x >= 2.0**31, np.int32(-(2**31)), answer(node, x))


@fault("cast", ("S32-to-U8", "S16-to-U8"), having(saturate=True))
def narrowing_reads_source_as_unsigned(x, *, node):
    """The unsigned narrowing instruction sends negative values to 255."""
    return np.where(x < 0, np.uint8(255), answer(node, x))


@fault(("softmax", "sigmoid", "l2_norm"), Q8)
def result_of_one_wraps(x, *, node):
    """A result of 1 is one past the highest code, and is stored without a clamp."""
    return wrapped(node.outputs[0], codes_of(node, x))


@fault(("conv2d", "add"), Q8, having(activation="relu6"))
def activation_bound_wraps(*xs, node):
    """The code of 6 is cast to the output's type without a clamp."""
    out = node.outputs[0]
    return np.minimum(answer(node, *xs), wrapped(out, round(6 / out.scale) + out.zero_point))


@fault("fully_connected", Q8)
def multiplier_above_one_loses_its_shift(*xs, node):
    """The output stage only shifts right."""
    rest = node.inputs[0].scale / node.outputs[0].scale
    mantissas, exponents = np.frexp(np.multiply(node.inputs[1].scale, rest))
    return requantized(node, accumulators(node, *xs), np.ldexp(mantissas, np.minimum(exponents, 0)) / rest)


@fault("mul", ("U8",), having(overflow="saturate"))
def unsigned_product_is_packed_as_signed(a, b, *, node):
    """The 16-bit product is narrowed as if signed, so one above 32,767 gives 0."""
    return stored(node, (a.astype(np.int64) * b).astype(np.int16))
