"""Faults in applying a scale for each output channel."""

import numpy as np

from proof.planted.answers import (
    accumulators,
    requantized,
)
from proof.planted.indexing import (
    along_channels,
    channels_first,
)
from proof.planted.registration import (
    CONVOLUTIONS,
    PER_CHANNEL,
    WEIGHTED,
    faults_of,
)
from proof.planted.storage import (
    stored,
)

fault = faults_of("per channel")


def scales_of(node):
    return np.array(node.inputs[1].scale, ndmin=1)


@fault(WEIGHTED, PER_CHANNEL)
def first_scale_serves_all_channels(*xs, node):
    """Per-channel weights run through the per-tensor output stage."""
    return requantized(node, accumulators(node, *xs), scales_of(node)[:1])


@fault("conv2d", PER_CHANNEL)
def tail_channels_repeat_one_scale(*xs, node):
    """The scalar loop after vectors of 8 does not advance through the scales."""
    scales = scales_of(node)
    index = np.minimum(np.arange(scales.size), scales.size - scales.size % 8)
    return requantized(node, accumulators(node, *xs), scales[index])


@fault("depthwise_conv2d", PER_CHANNEL)
def scale_is_indexed_by_input_channel(*xs, node):
    """With a depth multiplier, the scale is looked up by the input's channel."""
    scales = scales_of(node)
    return requantized(node, accumulators(node, *xs), scales[np.arange(scales.size) // node.attrs["multiplier"]])


@fault("conv2d", PER_CHANNEL)
def scales_restart_in_each_group(*xs, node):
    """Each group reads the first group's scales."""
    scales = scales_of(node)
    return requantized(
        node, accumulators(node, *xs), np.resize(scales[: scales.size // node.attrs["groups"]], scales.size)
    )


@fault("fully_connected", PER_CHANNEL)
def channels_share_one_shift(*xs, node):
    """Each channel has its own mantissa, but all use the first channel's exponent."""
    rest = node.inputs[0].scale / node.outputs[0].scale
    mantissas, exponents = np.frexp(scales_of(node) * rest)
    return requantized(node, accumulators(node, *xs), np.ldexp(mantissas, exponents[:1]) / rest)


@fault(("fully_connected", "depthwise_conv2d"), PER_CHANNEL)
def scales_restart_in_each_tile(*xs, node):
    """Each tile of 32 channels reads the first tile's scales."""
    scales = scales_of(node)
    return requantized(node, accumulators(node, *xs), scales[np.arange(scales.size) % 32])


@fault(CONVOLUTIONS, PER_CHANNEL, lambda node: node.inputs[2])
def bias_is_scaled_by_first_channel(x, weights, bias, *, node):
    """The bias is dequantized with a single scale."""
    scales = scales_of(node)
    return requantized(node, accumulators(node, x, weights, None) + along_channels(node, bias * scales[:1] / scales))


@fault("conv2d", PER_CHANNEL, channels_first)
def scales_run_along_width(*xs, node):
    """The output stage takes the innermost axis for the channels in either layout."""
    sums = accumulators(node, *xs)
    return stored(node, sums * node.inputs[0].scale * np.resize(scales_of(node), sums.shape[-1]))
