"""Faults that belong to S64, S8, QSYMM16 or a scale for each channel."""

import numpy as np

from proof.planted.answers import answer, with_input, with_output
from proof.planted.registration import faults_of, having
from proof.planted.storage import centred, stored, wrapped


@faults_of("integer arithmetic")("add", ("S64",), having(overflow="wrap", activation="none"))
def long_add_drops_the_carry(a, b, *, node):
    """The two words are added as separate 32-bit lanes."""
    return np.asarray(a + b - (((a & 0xFFFFFFFF) + (b & 0xFFFFFFFF)) & 2**32))


@faults_of("integer arithmetic")("add", ("S8",), having(activation="relu6"))
def signed_bytes_are_clamped_as_unsigned(a, b, *, node):
    """relu6 is a single unsigned minimum, as for U8, so negative sums give 6."""
    return np.where(answer(node, a, b, activation="none") < 0, np.int8(6), answer(node, a, b))


@faults_of("integer accumulator")("add", ("QSYMM16",))
def wide_codes_get_the_headroom_of_bytes(a, b, *, node):
    """Codes are shifted left by 20 before rescaling, which leaves room for 12 bits only."""
    return answer(node, *(((x.astype(np.int32) << 20) >> 20).astype(np.int16) for x in (a, b)))


@faults_of("quantized rounding")("mul", ("QSYMM16",), allowance="one_step")
def wide_product_has_a_16_bit_multiplier(a, b, *, node):
    """The multiplier's mantissa has 15 bits, which is enough for 8-bit results only."""
    first, second = node.inputs
    mantissa, exponent = np.frexp(first.scale * second.scale / node.outputs[0].scale)
    multiplier = np.ldexp(np.rint(mantissa * 2**15), exponent - 15)
    return stored(node, centred(first, a) * centred(second, b) * multiplier * node.outputs[0].scale)


@faults_of("integer arithmetic")("cast", ("S64-to-BOOL",))
def long_is_true_by_its_low_word(x, *, node):
    """A multiple of 2^32 casts to false."""
    return np.asarray(x.astype(np.int32) != 0)


@faults_of("saturation")("cast", ("F32-to-S64",))
def float_reaches_long_through_int(x, *, node):
    """The conversion saturates at 32 bits, and is then widened."""
    return np.asarray(np.clip(answer(node, x), -(2**31), 2**31 - 1))


@faults_of("saturation")("cast", ("S8-to-U8", "U8-to-S8"))
def cast_between_bytes_is_a_copy(x, *, node):
    """Integers of one width are copied, even when saturation is asked for."""
    return wrapped(node.outputs[0], x)


@faults_of("per channel")("quantize", ("*PER_CHANNEL",))
def quantize_scales_always_run_along_the_first_axis(x, *, node):
    """The channel axis is taken to be 0, as for most weights, but not for depthwise ones."""
    scales = np.resize(node.outputs[0].scale, len(x))
    return answer(with_output(node, scale=tuple(scales.tolist()), channel_axis=0), x)


@faults_of("per channel")("dequantize", ("*PER_CHANNEL*",))
def dequantize_loads_one_vector_of_scales(x, *, node):
    """With the channels innermost, the load of 16 scales is hoisted out of the loop over them."""
    source = node.inputs[0]
    if source.channel_axis % x.ndim != x.ndim - 1:
        return answer(node, x)
    return answer(with_input(node, 0, scale=tuple(np.resize(source.scale[:16], x.shape[-1]).tolist())), x)


@faults_of("integer arithmetic")("fill", ("S64",))
def long_fill_takes_an_int(*, node):
    """The value is passed as a 32-bit argument."""
    return answer(node).astype(np.int32).astype(np.int64)


@faults_of("integer arithmetic")("gather", ("*+S64",), lambda node: node.inputs[1].role == "input")
def long_indices_are_read_as_ints(x, indices, *, node):
    """Run-time indices are read through an int pointer, so every other one is a high word."""
    words = np.ravel(indices).copy().view(np.int32)[: indices.size]
    return answer(node, x, words.reshape(indices.shape).astype(np.int64))
