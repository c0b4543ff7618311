"""Faults in mapping an output position to the input."""

import math

import numpy as np

from proof.planted.answers import (
    answer,
)
from proof.planted.indexing import (
    coordinates,
    nhwc_shape,
    resampled,
)
from proof.planted.registration import (
    faults_of,
    having,
)
from proof.planted.storage import (
    real,
    stored,
)

fault = faults_of("resize coordinates")


def resized(node, x, locate):
    return stored(node, resampled(node, real(node.inputs[0], x), locate))


@fault("resize", when=having(mode="nearest", nearest="half_down"))
def ties_always_round_up(x, *, node):
    """Both rules for ties use round()."""
    return answer(node, x, nearest="half_up")


@fault("resize", when=having(mode="nearest", nearest="half_up"))
def ties_round_to_even(x, *, node):
    """The coordinate is converted with rint()."""
    return resized(node, x, lambda *axis: np.rint(coordinates(*axis)))


@fault("resize", when=having(coordinates="half_pixel"))
def single_output_reads_first_pixel(x, *, node):
    """An axis resized to 1 reads coordinate 0, not the centre."""
    return resized(node, x, lambda node, size, count: coordinates(node, size, count) * (count > 1))


@fault("resize", when=having(coordinates="align_corners"))
def aligned_single_output_divides_by_zero(x, *, node):
    """The ratio for one output is infinite, and the clamp then picks the last pixel."""
    return resized(node, x, lambda node, size, count: coordinates(node, size, count) + size * (count == 1))


@fault("resize", when=having(mode="bilinear", coordinates="half_pixel"))
def negative_coordinate_keeps_its_fraction(x, *, node):
    """Left of the first pixel the index is clamped to 0, but the weight is not."""
    return resized(node, x, lambda *axis: np.where((at := coordinates(*axis)) < 0, at + 1, at))


@fault("resize", when=having(coordinates="asymmetric"))
def step_is_8_bit_fixed_point(x, *, node):
    """The step between outputs has 8 fraction bits, and its error adds up along the row."""
    return resized(node, x, lambda _, size, count: np.arange(count) * (size * 256 // count) / 256)


@fault("resize", when=having(mode="nearest"))
def whole_factor_repeats_pixels(x, *, node):
    """Enlarging by a whole factor repeats each pixel, whatever the coordinates and the rounding."""
    return resized(
        node,
        x,
        lambda node, size, count: coordinates(node, size, count) if count % size else np.arange(count) * size // count,
    )


@fault("resize", when=having(mode="bilinear", coordinates="align_corners"))
def corners_align_only_when_enlarging(x, *, node):
    """The path for shrinking uses the plain ratio of the sizes."""
    return resized(
        node,
        x,
        lambda node, size, count: np.arange(count) * size / count if count < size else coordinates(node, size, count),
    )


@fault("resize", when=lambda node: math.prod(node.attrs["to"]) == math.prod(nhwc_shape(node, node.inputs[0])[1:3]))
def equal_areas_are_copied(x, *, node):
    """A resize that keeps the count of pixels is taken for a copy."""
    return stored(node, real(node.inputs[0], x).reshape(node.outputs[0].shape))
