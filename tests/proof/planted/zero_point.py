"""Faults in subtracting and adding zero points."""

import math
from dataclasses import replace

import numpy as np

from proof.planted.answers import (
    accumulators,
    answer,
    answer_in_shape,
    requantized,
    unactivated,
    unrounded,
    with_input,
    with_output,
)
from proof.planted.indexing import (
    in_layout,
    nhwc,
)
from proof.planted.registration import (
    CONVOLUTIONS,
    Q8,
    faults_of,
    having,
)
from proof.planted.storage import (
    stored,
)

fault = faults_of("zero point")


@fault(CONVOLUTIONS, Q8)
def convolution_pads_with_code_zero(x, weights, bias, *, node):
    """The border is cleared with memset."""
    top, bottom, left, right = node.attrs["pads"]
    padded = np.pad(nhwc(node, x), ((0, 0), (top, bottom), (left, right), (0, 0)))
    return answer_in_shape(node, in_layout(node, padded), weights, bias, pads=(0, 0, 0, 0))


@fault("pad", Q8, having(mode="constant"))
def pad_value_lacks_zero_point(x, *, node):
    """The border's value is divided by the scale, and the zero point not added."""
    out = node.outputs[0]
    return answer(node, x, value=node.attrs["value"] - out.zero_point * out.scale)


@fault("fully_connected", Q8)
def weights_are_assumed_symmetric(x, weights, bias, *, node):
    """The weights' zero point is taken to be the middle of their range."""
    return answer(with_input(node, 1, zero_point=128 if weights.dtype == np.uint8 else 0), x, weights, bias)


@fault(("add", "conv2d"), Q8, having(activation="relu"))
def fused_relu_clamps_at_code_zero(*xs, node):
    """The activation's lower bound is code 0, not the zero point."""
    return np.maximum(answer(unactivated(node), *xs), 0)


@fault("concat", Q8)
def concat_copies_when_scales_match(*xs, node):
    """An input is copied as it is if its scale is the output's, whatever its zero point."""
    out = node.outputs[0]
    inputs = tuple(replace(t, zero_point=out.zero_point) if t.scale == out.scale else t for t in node.inputs)
    return answer(replace(node, inputs=inputs), *xs)


@fault(("equal", "greater"), Q8)
def codes_are_compared_when_scales_match(a, b, *, node):
    """With equal scales the codes are compared directly, whatever the zero points."""
    first, second = node.inputs
    return answer(with_input(node, 1, zero_point=first.zero_point) if first.scale == second.scale else node, a, b)


@fault(("mul", "fully_connected"), ("QASYMM8_SIGNED*",))
def negated_zero_point_has_8_bits(*xs, node):
    """The input's offset, minus its zero point, is kept in an int8, where 128 wraps."""
    zero_point = node.inputs[0].zero_point
    return answer(with_input(node, 0, zero_point=128 if zero_point == -128 else zero_point), *xs)


@fault("avg_pool2d", Q8, having(count_padding=True))
def counted_padding_adds_code_zero(x, *, node):
    """The sum of the codes inside the image is divided by the whole window, before the zero point is taken off."""
    source = node.inputs[0]
    return stored(node, unrounded(with_input(node, 0, zero_point=0), x) - source.zero_point * source.scale)


@fault(("max_pool2d", "resize", "maximum"), Q8)
def selection_keeps_input_zero_point(*xs, node):
    """The result is rescaled, but stored with the first input's zero point."""
    return answer(with_output(node, zero_point=node.inputs[0].zero_point), *xs)


@fault("conv2d", Q8, lambda node: node.attrs["groups"] > 1)
def offset_term_counts_all_groups(x, weights, bias, *, node):
    """The constant term K * zx * zw takes K from the input's channels, not from one group's."""
    excess = (node.attrs["groups"] - 1) * math.prod(weights.shape[1:])
    offset = excess * node.inputs[0].zero_point * node.inputs[1].zero_point
    return requantized(node, accumulators(node, x, weights, bias) + offset)
