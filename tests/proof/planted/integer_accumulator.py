"""Faults of integer sums that are held in too few bits."""

import math

import numpy as np

from proof.planted.answers import (
    accumulators,
    answer,
    requantized,
    unrounded,
    with_input,
)
from proof.planted.indexing import (
    along_channels,
    reduced_count,
    reduced_last,
)
from proof.planted.registration import (
    Q8,
    faults_of,
    having,
)
from proof.planted.storage import (
    centred,
    limits,
    real,
    stored,
)

fault = faults_of("integer accumulator")


@fault("fully_connected", Q8)
def pairs_of_products_saturate(x, weights, bias, *, node):
    """Unsigned inputs times signed weights are added in pairs that saturate at 16 bits."""
    sums, even = accumulators(node, x, weights, bias), x.shape[-1] // 2 * 2
    rows = (x.astype(np.int32) - limits(node.inputs[0])[0])[..., :even]
    columns = (weights.astype(np.int32) - limits(node.inputs[1])[0] - 128)[:, :even]
    pairs = rows[..., None, ::2] * columns[:, ::2] + rows[..., None, 1::2] * columns[:, 1::2]
    return requantized(node, sums + (np.clip(pairs, -32768, 32767) - pairs).sum(-1))


@fault("depthwise_conv2d", Q8)
def depthwise_sum_has_16_bits(x, weights, bias, *, node):
    """The taps are summed in 16 bits, and widened for the bias."""
    sums = accumulators(node, x, weights, None).astype(np.int16).astype(np.int64)
    return requantized(node, sums if bias is None else sums + along_channels(node, bias))


@fault("avg_pool2d", Q8, having(pads=(0, 0, 0, 0), ceil=False))
def window_sum_has_16_bits(x, *, node):
    """Codes are summed in 16 bits, which hold 257 of the largest."""
    source, count = node.inputs[0], math.prod(node.attrs["kernel"])
    sums = np.rint(unrounded(with_input(node, 0, scale=1.0, zero_point=0), x) * count).astype(np.int64)
    sums = sums.astype(np.uint16 if x.dtype == np.uint8 else np.int16)
    return stored(node, (sums / count - source.zero_point) * source.scale)


@fault("reduce_mean", Q8, reduced_count)
def mean_lanes_have_16_bits(x, *, node):
    """Each of 8 lanes sums its centred codes in 16 bits."""
    terms = centred(node.inputs[0], reduced_last(node, x))
    total = sum(terms[..., lane::8].sum(-1).astype(np.int16).astype(np.int64) for lane in range(8))
    return stored(node, total / terms.shape[-1] * node.inputs[0].scale)


@fault(("conv2d", "fully_connected"), Q8)
def accumulator_has_24_bits(*xs, node):
    """The sum passes through a 24-bit multiply on its way to the output stage."""
    return requantized(node, (accumulators(node, *xs) + 2**23) % 2**24 - 2**23)


@fault("fully_connected", Q8)
def weight_sums_have_16_bits(x, weights, bias, *, node):
    """The sums of the weights' rows, which correct for the input's zero point, are stored as shorts."""
    totals = centred(node.inputs[1], weights).sum(-1)
    lost = (totals - totals.astype(np.int16)) * node.inputs[0].zero_point
    return requantized(node, accumulators(node, x, weights, bias) + lost)


@fault("conv2d", Q8, lambda node: node.inputs[2])
def bias_is_packed_in_16_bits(x, weights, bias, *, node):
    """The bias saturates to a short when it is packed beside the weights."""
    return answer(node, x, weights, np.clip(bias, -32768, 32767))


@fault("l2_norm", Q8)
def squares_are_signed_shorts(x, *, node):
    """Centred codes are squared in 16 bits, which wraps from 182 up."""
    source = node.inputs[0]
    codes = centred(source, x)
    total = (codes * codes).astype(np.int16).sum(node.attrs["axis"], np.int64, keepdims=True) * source.scale**2
    return stored(node, real(source, x) / np.sqrt(np.maximum(total, node.attrs["epsilon"])))


@fault("mul", Q8)
def centred_product_has_16_bits(a, b, *, node):
    """The product of two 9-bit differences is kept in 16 bits."""
    first, second = node.inputs
    return stored(node, (centred(first, a) * centred(second, b)).astype(np.int16) * first.scale * second.scale)
