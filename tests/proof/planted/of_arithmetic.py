"""Faults of floor_div, pow, squared_difference and prelu."""

import numpy as np

from proof.planted.answers import answer, with_input, with_output
from proof.planted.registration import FLOATS, Q8, QUANTIZED, faults_of
from proof.planted.storage import real, stored, wrapped


def has_constant_exponent(node):
    return node.inputs[1].role == "constant" and node.inputs[1].size == 1


@faults_of("integer arithmetic")("floor_div", ("S64", "S32", "S16", "S8"))
def floor_div_corrects_exact_quotients(a, b, *, node):
    """One is taken from the truncated quotient whenever the signs differ, even without a remainder."""
    exact = (a != 0) & ((a < 0) != (b < 0)) & (a % b == 0)
    return wrapped(node.outputs[0], answer(node, a, b).astype(np.int64) - exact)


@faults_of("integer arithmetic")("floor_div", ("S32",))
def floor_div_bias_overflows(a, b, *, node):
    """A negative dividend over a positive divisor is computed as (a - b + 1) / b, which wraps near the least value."""
    biased = wrapped(node.outputs[0], a.astype(np.int64) - b + 1)
    return np.where((a < 0) & (b > 0) & (biased > 0), biased // b, answer(node, a, b))


@faults_of("naive formula")("floor_div", FLOATS)
def float_floor_div_corrects_exact_quotients(a, b, *, node):
    """One is taken from every negative quotient after truncation, so -6 // 2 is -4. Large ones are left alone."""
    quotient = a.astype(np.float64) / b.astype(np.float64)
    return np.where((quotient <= -1) & (quotient > -64), stored(node, np.trunc(quotient) - 1), answer(node, a, b))


@faults_of("narrow intermediate")("floor_div", ("F16",))
def half_floor_div_converts_through_int16(a, b, *, node):
    """The quotient is floored by a conversion to an integer of its own width, which saturates."""
    y = answer(node, a, b)
    return np.where(np.isfinite(y), stored(node, np.clip(y.astype(np.float64), -(2**15), 2**15 - 1)), y)


@faults_of("naive formula")("pow", FLOATS)
def zero_to_the_zero_is_nan(a, b, *, node):
    """exp(b ln |a|) multiplies zero by infinity."""
    return np.where((a == 0) & (b == 0), stored(node, np.nan), answer(node, a, b))


@faults_of("integer arithmetic")("pow", FLOATS)
def negative_odd_exponent_counts_as_even(a, b, *, node):
    """The sign is restored where fmod(b, 2) == 1, but that remainder is -1 for a negative b."""
    y = answer(node, a, b)
    return np.where(np.fmod(b.astype(np.float64), 2) == -1, np.abs(y), y)


@faults_of("kernel chosen by shape")("pow", FLOATS, has_constant_exponent)
def square_and_cube_paths_truncate_the_exponent(a, b, *, node):
    """The switch for constant exponents is on (int) b, so a gamma of 2.2 squares."""
    whole = np.trunc(b.astype(np.float64))
    return answer(node, a, whole.astype(b.dtype) if whole.item() in (2, 3) else b)


@faults_of("kernel chosen by shape")("pow", FLOATS, has_constant_exponent)
def exponent_of_minus_a_half_takes_the_root(a, b, *, node):
    """A constant exponent of magnitude 0.5 becomes a square root, and the reciprocal is forgotten."""
    return answer(node, a, np.abs(b) if float(b.item()) == -0.5 else b)


@faults_of("integer arithmetic")("pow", ("S64",))
def long_power_is_computed_in_double(a, b, *, node):
    """The C library's pow loses the low bits of a result above 2^53."""
    y = answer(node, a, b)
    return np.where(np.abs(y.astype(np.float64)) < 2.0**63, y.astype(np.float64).astype(np.int64), y)


@faults_of("integer arithmetic")("pow", ("S64", "S32"))
def squaring_stops_before_the_top_exponent_bit(a, b, *, node):
    """The unrolled loop is one step short of what a base of 2 needs."""
    return answer(node, a, b & (4 * b.itemsize - 1))


@faults_of("narrow intermediate")("pow", ("S64", "S32"))
def integer_base_is_held_in_half_the_width(a, b, *, node):
    """Only the running product has the full width."""
    return np.asarray(a.astype(f"i{a.itemsize // 2}").astype(a.dtype) ** b)


@faults_of("naive formula")("pow", QUANTIZED)
def quantized_power_drops_the_sign_of_the_base(a, b, *, node):
    """exp(b ln |a|) is right for a square, and not for a cube."""
    return stored(node, np.abs(real(node.inputs[0], a)) ** real(node.inputs[1], b))


@faults_of("naive formula")("squared_difference", ("F32",))
def squared_difference_is_expanded(a, b, *, node):
    """a^2 - 2ab + b^2 cancels where the operands are close."""
    expanded = a * a - 2 * a * b + b * b
    return np.where(np.isfinite(expanded), expanded, answer(node, a, b))


@faults_of("saturation")("squared_difference", Q8)
def difference_is_clamped_to_the_first_range(a, b, *, node):
    """The difference is held within what the first operand's codes can span, although the second may be wider."""
    reach = 255 * node.inputs[0].scale
    return stored(node, np.clip(real(node.inputs[0], a) - real(node.inputs[1], b), -reach, reach) ** 2)


@faults_of("naive formula")("prelu", FLOATS)
def prelu_is_a_maximum(a, b, *, node):
    """max(a, a * b) picks the wrong side for a slope above 1."""
    steep = np.isfinite(b) & (b > 1)
    return np.where(steep & (a > 0), stored(node, a.astype(np.float64) * b), np.where(steep, a, answer(node, a, b)))


@faults_of("broadcast")("prelu", when=lambda node: len(node.inputs[0].shape) == 4)
def prelu_slopes_always_run_innermost(a, b, *, node):
    """Any slope with one long axis goes to the channels-last kernel, those of shape [C, 1, 1] too."""
    vector = b.size > 1 and b.size in b.shape and a.shape == node.outputs[0].shape
    return answer(node, a, np.resize(b, a.shape[-1]) if vector else b)


@faults_of("zero point")("prelu", QUANTIZED)
def prelu_slope_has_no_zero_point(a, b, *, node):
    """The slopes are taken to be symmetric, as weights are."""
    return answer(with_input(node, 1, zero_point=0), a, b)


@faults_of("quantized rounding")("prelu", QUANTIZED)
def prelu_does_not_rescale_the_positive_side(a, b, *, node):
    """Values above zero only have their zero point exchanged."""
    unscaled = answer(with_output(node, scale=node.inputs[0].scale), a, b)
    return np.where(a > node.inputs[0].zero_point, unscaled, answer(node, a, b))
