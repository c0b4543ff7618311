"""Faults in rounding a real result to a code."""

import math

import numpy as np

from proof.planted.answers import (
    answer,
    plain,
    unrounded,
    with_input,
)
from proof.planted.indexing import (
    coordinates,
    resampled,
)
from proof.planted.registration import (
    Q8,
    QUANTIZED,
    WEIGHTED,
    faults_of,
    having,
)
from proof.planted.storage import (
    centred,
    real,
    saturated,
    stored,
)

fault = faults_of("quantized rounding")


@fault(WEIGHTED, Q8, allowance="one_step")
def requantizing_shift_truncates(x, weights, bias, *, node):
    """The final shift adds no half."""
    return stored(node, unrounded(node, x, weights, bias), np.floor)


@fault("quantize", allowance="one_step")
def half_is_added_before_truncating(x, *, node):
    """(int)(v + 0.5) rounds negative values up."""
    return stored(node, real(node.inputs[0], x), lambda steps: np.trunc(steps + 0.5))


@fault("avg_pool2d", Q8, having(pads=(0, 0, 0, 0), ceil=False))
def average_divides_each_term(x, *, node):
    """Each code is divided by the window's size, and rounded, before the sum."""
    count = math.prod(node.attrs["kernel"])
    return answer(node, saturated(node.inputs[0], np.rint(x / count) * count))


@fault(("add", "sub"), Q8, allowance="one_step")
def operands_are_rounded_separately(a, b, *, node):
    """Each operand is rounded to the output's steps before they are combined."""
    step = node.outputs[0].scale
    a, b = (np.rint(real(tensor, x) / step) * step for tensor, x in zip(node.inputs, (a, b), strict=True))
    return stored(node, a + b if node.op == "add" else a - b)


@fault("reduce_mean", Q8, allowance="one_step")
def mean_division_truncates(x, *, node):
    """The rescaled sum is divided by the count with C's integer division."""
    return stored(node, unrounded(node, x), np.trunc)


@fault("quantize", ("F16-to-QASYMM8*",), allowance="one_step")
def half_source_is_scaled_in_half(x, *, node):
    """The reciprocal scale, the product and the sum with the zero point are each rounded to F16."""
    out = node.outputs[0]
    steps = x * np.float16(1 / out.scale) + np.float16(out.zero_point)
    return saturated(out, np.rint(steps.astype(np.float64)))


@fault("mul", QUANTIZED, allowance="one_step")
def multiplier_has_16_fraction_bits(a, b, *, node):
    """The multiplier is a 16.16 number with no shift of its own, so a small one keeps few bits."""
    first, second, out = *node.inputs, node.outputs[0]
    multiplier = math.floor(first.scale * second.scale / out.scale * 2**16) / 2**16
    return stored(node, centred(first, a) * centred(second, b) * multiplier * out.scale)


@fault("fake_quantize")
def fake_quantize_truncates_negatives(x, *, node):
    """(int)(x / scale + 0.5) rounds negative values up."""
    scale = node.attrs["scale"]
    return answer(with_input(node, 0, **plain("F32")), np.float32(np.trunc(x.astype(float) / scale + 0.5) * scale))


@fault("resize", Q8, having(mode="bilinear"))
def bilinear_weights_have_4_bits(x, *, node):
    """The interpolation weights are cut to sixteenths."""
    return stored(node, resampled(node, real(node.inputs[0], x), lambda *axis: np.floor(coordinates(*axis) * 16) / 16))


@fault(("sigmoid", "exp"), Q8, allowance="one_step")
def lookup_table_is_truncated(x, *, node):
    """The table's entries are converted to codes by a cast."""
    return stored(node, unrounded(node, x), np.floor)
