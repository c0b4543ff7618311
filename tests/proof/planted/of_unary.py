"""Faults of the elementwise functions of one operand."""

import numpy as np

from proof.planted.answers import answer
from proof.planted.indexing import flat_tail
from proof.planted.registration import FLOATS, HALVES, Q8, faults_of, having
from proof.planted.storage import centred, cut, real, saturated, stored, wrapped


@faults_of("integer arithmetic")("abs", ("S64",))
def long_abs_calls_the_int_function(x, *, node):
    """C's abs takes an int, so the high word is lost."""
    return np.asarray(np.abs(x.astype(np.int32))).astype(np.int64)


@faults_of("integer arithmetic")("abs", ("U8",))
def abs_reads_bytes_as_signed(x, *, node):
    """U8 shares the kernel of S8, so 200 gives 56."""
    return wrapped(node.outputs[0], np.abs(x.astype(np.int8)))


@faults_of("saturation")("abs", ("QSYMM16",))
def abs_of_least_code_stays_negative(x, *, node):
    """The magnitude is taken in 16 bits, before the codes are widened."""
    return stored(node, real(node.inputs[0], np.abs(x)))


@faults_of("saturation")("neg", ("S32", "S16", "S8"))
def vector_neg_saturates(x, *, node):
    """Vectors of 16 bytes use the saturating instruction, and only the tail wraps."""
    negated = -x.astype(np.int64)
    return np.where(flat_tail(x.shape, 16 // x.itemsize), *(f(node.outputs[0], negated) for f in (wrapped, saturated)))


@faults_of("saturation")("neg", Q8, lambda node: node.inputs[0].scale == node.outputs[0].scale)
def neg_with_equal_scales_does_not_clamp(x, *, node):
    """The path without a multiplier mirrors the codes in 8 bits."""
    return wrapped(node.outputs[0], node.outputs[0].zero_point - centred(node.inputs[0], x))


@faults_of("naive formula")("sign", ("F32", "BF16"))
def sign_divides_by_a_guarded_magnitude(x, *, node):
    """x / max(|x|, 1e-12) falls short of 1 for tiny values."""
    values = x.astype(np.float64)
    return np.where(np.abs(values) < 1e-12, stored(node, values / 1e-12), answer(node, x))


@faults_of("integer arithmetic")("sign", ("U8",))
def sign_reads_bytes_as_signed(x, *, node):
    """U8 shares the kernel of S8, so 128 and above give 255."""
    return wrapped(node.outputs[0], np.sign(x.astype(np.int8)))


@faults_of("NaN, infinity")("log", ("F32", "BF16"), allowance="finite_only")
def log_of_infinity_reads_the_exponent_field(x, *, node):
    """Infinity is split like any other number, into 1 times 2^128."""
    return np.where(np.isposinf(x.astype(np.float64)), stored(node, 128 * np.log(2)), answer(node, x))


@faults_of("naive formula")("log", ("F32",))
def log_of_subnormal_assumes_the_hidden_bit(x, *, node):
    """A subnormal is neither normalized nor flushed, so each gives about -88."""
    values = x.astype(np.float64)
    return np.where((values > 0) & (values < 2.0**-126), stored(node, np.log(2.0**-127 + values / 2)), answer(node, x))


@faults_of("narrow intermediate")("sin", ("F32",))
def sin_counts_half_turns_in_16_bits(x, *, node):
    """The count of half turns saturates, and the polynomial's argument is then clamped."""
    values = x.astype(np.float64)
    beyond = np.isfinite(values) & (np.abs(values) > (2**15 + 0.5) * np.pi)
    return np.where(beyond, stored(node, -np.sign(values)), answer(node, x))


@faults_of("naive formula")(("sin", "cos"), ("F32",))
def range_reduction_has_six_digits_of_pi(x, *, node):
    """Whole turns are taken off as multiples of 6.28318, so the phase drifts."""
    values = x.astype(np.float64)
    return stored(node, getattr(np, node.op)(values - np.rint(values / 6.28318) * 6.28318))


@faults_of("narrow intermediate")(("sin", "cos"), HALVES, allowance="fast_math")
def half_wave_gives_up_on_large_arguments(x, *, node):
    """Zero is returned where neighbouring arguments are over a period apart."""
    values, reach = np.abs(x.astype(np.float64)), 8192 if x.dtype == np.float16 else 1024
    return np.where(np.isfinite(values) & (values >= reach), stored(node, 0), answer(node, x))


@faults_of("integer arithmetic")("cos", FLOATS)
def cos_sign_misses_negative_half_turns(x, *, node):
    """The sign is turned where n % 2 == 1, which in C no negative count of half turns is."""
    y = answer(node, x)
    return np.where(np.fmod(np.rint(x.astype(np.float64) / np.pi), 2) == -1, -y, y)


@faults_of("naive formula")("erf", ("F32",), allowance="fast_math")
def erf_saturates_at_three(x, *, node):
    """The cut-off that suits F16 serves F32 too, where erf(3) is still 2e-5 short of 1."""
    return np.where(np.abs(x) >= 3, np.sign(x), answer(node, x))


@faults_of("naive formula")("sqrt", FLOATS)
def sqrt_multiplies_zero_by_its_reciprocal_root(x, *, node):
    """x * rsqrt(x) has a guard for infinity, and none for zero."""
    return np.where(x == 0, stored(node, np.nan), answer(node, x))


@faults_of("naive formula")("reciprocal", ("F32",))
def reciprocal_has_one_newton_step(x, *, node):
    """An estimate of 10 bits is refined once, which leaves about 20."""
    y = answer(node, x)
    estimate = cut(y, 10).astype(np.float64)
    ordinary = np.isfinite(y) & (np.abs(y) > 2.0**-120)
    return np.where(ordinary, stored(node, estimate * (2 - estimate * x)), y)


@faults_of("zero point")("reciprocal", Q8, allowance="finite_only")
def reciprocal_table_maps_zero_to_zero(x, *, node):
    """The table's builder skips the division by zero, and leaves real zero in that entry."""
    return np.where(x == node.inputs[0].zero_point, stored(node, 0), answer(node, x))


@faults_of("saturation")("square", ("S16", "S8", "U8"))
def square_packs_with_saturation(x, *, node):
    """The widened products are narrowed by the saturating pack."""
    return saturated(node.outputs[0], x.astype(np.int64) ** 2)


@faults_of("naive formula")("ceil", ("F32",))
def ceil_adds_almost_one_and_floors(x, *, node):
    """floor(x + 0.999999) misses a value just above a whole number."""
    values = x.astype(np.float64)
    return stored(node, np.where(np.abs(values) < 2**23, np.floor(values + 0.999999), values))


@faults_of("naive formula")("round", ("F32",), having(ties_away=True))
def round_adds_a_half_in_float(x, *, node):
    """The sum rounds up for the float below 0.5, and for odd numbers above 2^23."""
    return np.asarray(np.copysign(np.floor(np.abs(x) + np.float32(0.5)), x))


@faults_of("naive formula")("round", ("F32",), having(ties_away=False))
def rounding_constant_is_trusted_too_far(x, *, node):
    """Adding and taking away 1.5 * 2^23 works below 2^22, but the guard is at 2^23."""
    magic = np.float32(1.5 * 2**23)
    return np.where(np.abs(x) < 2**23, (x + magic) - magic, x)


@faults_of("vector tail")("round", when=having(ties_away=False))
def round_tail_sends_ties_away(x, *, node):
    """The scalar loop after vectors of 4 calls roundf."""
    return np.where(flat_tail(x.shape, 4), answer(node, x, ties_away=True), answer(node, x))
