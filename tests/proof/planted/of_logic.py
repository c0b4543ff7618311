"""Faults of comparisons, of logical and bitwise operators, and of select."""

import numpy as np

from proof.planted.answers import answer, with_input
from proof.planted.indexing import flat_index, flat_tail
from proof.planted.registration import FLOATS, HALVES, Q8, QUANTIZED, faults_of
from proof.planted.storage import centred, real, stored


@faults_of("NaN, infinity")("not_equal", FLOATS, allowance="finite_only")
def vector_not_equal_is_ordered(a, b, *, node):
    """Vectors of 8 use the ordered predicate, which is false for NaN. The scalar tail is right."""
    y = answer(node, a, b)
    return y & (flat_tail(y.shape, 8) | ~(np.isnan(a) | np.isnan(b)))


@faults_of("integer arithmetic")("not_equal", ("S64",))
def not_equal_needs_both_words_to_differ(a, b, *, node):
    """The two 32-bit comparisons are joined by the and that equal uses."""
    differing = a ^ b
    return np.asarray((differing >> 32 != 0) & (differing & 0xFFFFFFFF != 0))


@faults_of("misread definition")("greater_equal", HALVES)
def minus_zero_is_below_zero(a, b, *, node):
    """Halves are compared by integer keys that order all bit patterns, with a mask for NaN only."""
    return answer(node, a, b) & ~((a == 0) & (b == 0) & np.signbit(a) & ~np.signbit(b))


@faults_of("quantized rounding")("greater_equal", QUANTIZED)
def threshold_is_rounded_to_the_other_scale(a, b, *, node):
    """The second operand is rounded to the nearest of the first's steps, and then codes are compared."""
    first, second = node.inputs
    return np.asarray(centred(first, a) >= np.rint(real(second, b) / first.scale))


@faults_of("integer arithmetic")("less", ("S64",))
def low_words_are_compared_as_signed(a, b, *, node):
    """Where the high words are equal the low ones decide, and they should be unsigned."""
    return np.where(a >> 32 == b >> 32, a.astype(np.int32) < b.astype(np.int32), a < b)


@faults_of("vector tail")("less")
def vector_mask_is_stored_as_true(a, b, *, node, out):
    """Whole vectors of 16 store the comparison's mask, so true is 255 there."""
    y = answer(node, a, b)
    out.view(np.uint8)[...] = y * np.where(flat_tail(y.shape, 16), 1, 255)


@faults_of("broadcast")("less_equal", when=lambda node: node.inputs[0].size == 1 < node.inputs[1].size)
def mirrored_less_equal_loses_equality(a, b, *, node):
    """With the scalar first, a <= b is sent to the kernel for b > a."""
    equal = a == b if node.inputs[0].scale is None else real(node.inputs[0], a) == real(node.inputs[1], b)
    return answer(node, a, b) & ~equal


@faults_of("empty, unwritten")("logical_and")
def and_with_false_scalar_is_unwritten(a, b, *, node, out):
    """A scalar that is false returns at once, as if the output had been cleared."""
    if not any(x.size == 1 < out.size and not x.any() for x in (a, b)):
        out[...] = a & b


@faults_of("broadcast")("logical_and", when=lambda node: len(node.outputs[0].shape) > 1)
def outer_and_does_not_advance_the_column(a, b, *, node):
    """In a column against a row, which builds an attention mask, the column's pointer stays at its first element."""
    outer = min(a.ndim, b.ndim) > 1 and a.shape[-1] == b.shape[-2] == 1 < b.shape[-1]
    return np.asarray((np.broadcast_to(a[..., :1, :], a.shape) if outer else a) & b)


@faults_of("misread definition")("logical_or")
def logical_or_adds_bytes(a, b, *, node, out):
    """True or true is stored as 2."""
    out.view(np.uint8)[...] = a.astype(np.uint8) + b


@faults_of("vector tail")("logical_not")
def logical_not_flips_one_byte_of_each_word(x, *, node):
    """Blocks of 64 go by words of 8 bytes, with a constant of 1 where each byte needs one."""
    return np.asarray(x ^ (flat_tail(x.shape, 64) | (flat_index(x.shape) % 8 == 0)))


@faults_of("integer arithmetic")("bitwise_and", ("S64",), lambda node: node.inputs[1].role == "constant")
def constant_mask_is_a_32_bit_immediate(a, b, *, node):
    """A scalar mask that fits 32 unsigned bits is encoded as an immediate, which is sign-extended."""
    fits = b.size == 1 and 0 <= b.item() < 2**32
    return np.asarray(a & (b.astype(np.int32) if fits else b))


@faults_of("vector tail")("bitwise_or", ("S16", "S8", "U8"), lambda node: node.inputs[0].shape == node.inputs[1].shape)
def bitwise_or_covers_whole_words_only(a, b, *, node, out):
    """The flat kernel runs over bytes / 4 words."""
    np.copyto(out, a | b, where=~flat_tail(out.shape, 4 // out.itemsize))


@faults_of("broadcast")("bitwise_xor", ("S16",), lambda node: node.inputs[1].size == 1 < node.inputs[0].size)
def splat_of_negative_scalar_is_sign_extended(a, b, *, node):
    """The scalar is doubled into a word as v << 16 | v, so a negative one fills the upper lane with ones."""
    shape = node.outputs[0].shape
    return a ^ np.where((flat_index(shape) % 2 == 1) & (b < 0), np.int16(-1), b)


@faults_of("saturation")("bitwise_not", ("S32", "S16", "S8"))
def bitwise_not_negates_with_saturation(x, *, node):
    """-x - 1 uses the saturating negation, which is one short for the least integer."""
    return np.where(x == np.iinfo(x.dtype).min, ~x - 1, ~x)


@faults_of("NaN, infinity")("select", FLOATS, allowance="finite_only")
def select_blends_by_multiplying(condition, a, b, *, node):
    """c * a + (1 - c) * b lets an infinity or a NaN through from the side that is not chosen."""
    return np.where(np.isfinite(np.where(condition, b, a)), answer(node, condition, a, b), stored(node, np.nan))


@faults_of("broadcast")("select", when=lambda node: len(node.inputs[0].shape) == 1)
def vector_condition_selects_rows(condition, a, b, *, node):
    """A condition as long as the first axis picks whole rows, as TensorFlow's first Select did."""
    shape = node.outputs[0].shape
    rows = a.shape == b.shape == shape and condition.size == shape[0]
    return answer(node, condition.reshape(condition.shape + (1,) * (a.ndim - 1)) if rows else condition, a, b)


@faults_of("in place")("select", FLOATS)
def select_copies_the_else_side_first(condition, a, b, *, node, out):
    """out = b, then a masked copy of a, which is gone if the output lies on it."""
    out[...] = b
    np.copyto(out, a, where=condition)


@faults_of("zero point")("select", Q8)
def select_checks_only_one_side_for_requantizing(condition, a, b, *, node):
    """If the first branch has the output's parameters, the codes of both are copied."""
    first, out = node.inputs[1], node.outputs[0]
    if (first.scale, first.zero_point) == (out.scale, out.zero_point):
        node = with_input(node, 2, scale=out.scale, zero_point=out.zero_point)
    return answer(node, condition, a, b)
