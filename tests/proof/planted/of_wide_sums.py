"""Faults of sums in QSYMM16 and S64, where what is wide enough for 8-bit codes is not."""

import math

import numpy as np

from proof.planted.answers import accumulators, answer, requantized, unrounded, with_input
from proof.planted.indexing import along_channels, reduced_last
from proof.planted.registration import faults_of, having
from proof.planted.storage import stored

Q16 = ("QSYMM16*",)


@faults_of("integer accumulator")("conv2d", Q16)
def sum_of_16_bit_products_has_32_bits(x, weights, bias, *, node):
    """It is widened only for the bias, and wraps from 517 extreme products."""
    sums = accumulators(node, x, weights, None).astype(np.int32).astype(np.int64)
    return requantized(node, sums if bias is None else sums + along_channels(node, bias))


@faults_of("integer accumulator")("conv2d", Q16, lambda node: node.inputs[2])
def long_bias_is_packed_in_32_bits(x, weights, bias, *, node):
    """The packing of the 8-bit kernel keeps its low word."""
    return answer(node, x, weights, bias.astype(np.int32).astype(np.int64))


@faults_of("quantized rounding")("fully_connected", Q16, allowance="one_step")
def multiplier_is_reduced_to_15_bits(x, weights, bias, *, node):
    """So that its product with a 48-bit sum fits 64 bits. Large codes are off by up to a step."""
    fraction, exponent = np.frexp(node.inputs[0].scale * np.asarray(node.inputs[1].scale) / node.outputs[0].scale)
    multiplier = np.ldexp(np.rint(fraction * 2**15), exponent - 15)
    return stored(node, accumulators(node, x, weights, bias) * multiplier * node.outputs[0].scale)


@faults_of("saturation")("fully_connected", Q16)
def long_sum_saturates_before_the_multiplier(x, weights, bias, *, node):
    """The sum and its bias are narrowed to 32 bits for the output stage of the 8-bit kernel."""
    return requantized(node, np.clip(accumulators(node, x, weights, bias), -(2**31), 2**31 - 1))


@faults_of("quantized rounding")("avg_pool2d", Q16, having(pads=(0, 0, 0, 0), ceil=False))
def reciprocal_of_the_window_has_16_fraction_bits(x, *, node):
    """That is enough for 8-bit codes."""
    count = math.prod(node.attrs["kernel"])
    sums = np.rint(unrounded(with_input(node, 0, scale=1.0), x) * count)
    return stored(node, sums * round(2**16 / count) / 2**16 * node.inputs[0].scale)


@faults_of("saturation")("softmax", Q16, lambda node: node.inputs[0].size)
def distance_from_the_maximum_saturates_at_16_bits(x, *, node):
    """Codes can lie 65535 below the maximum, but the subtraction stops at 32768."""
    codes = x.astype(np.int64)
    return answer(node, np.maximum(codes, codes.max(node.attrs["axis"], keepdims=True) - 32768).astype(x.dtype))


@faults_of("quantized rounding")("softmax", Q16, lambda node: node.inputs[0].size)
def powers_below_minus_ten_are_zero(x, *, node):
    """The table of exp ends there, although many such terms add up to steps of a 16-bit result."""
    axis = node.attrs["axis"]
    exponents = (x.astype(np.int64) - x.max(axis, keepdims=True)) * node.inputs[0].scale * node.attrs["beta"]
    powers = np.where(exponents < -10, 0, np.exp(exponents))
    return stored(node, powers / powers.sum(axis, keepdims=True))


@faults_of("integer arithmetic")("reduce_sum", ("S64",))
def sum_of_longs_is_held_in_a_double(x, *, node):
    """Totals above 2^53 lose their last bits."""
    return np.array(reduced_last(node, x).astype(np.float64).sum(-1)).astype(np.int64)


@faults_of("integer accumulator")("reduce_sum", Q16)
def sum_of_16_bit_codes_has_32_bits(x, *, node):
    """It wraps from 65,537 extreme codes, as in the total of one 512 x 512 plane."""
    return stored(node, reduced_last(node, x).sum(-1, np.int64).astype(np.int32) * node.inputs[0].scale)
