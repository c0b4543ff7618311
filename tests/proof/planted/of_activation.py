"""Faults of the elementwise activations."""

import numpy as np

from proof.planted.answers import answer, with_input
from proof.planted.interpreter import Interpreter
from proof.planted.registration import FLOATS, Q8, QUANTIZED, faults_of, having
from proof.planted.storage import limits, real, stored


@faults_of("ignored attribute")("leaky_relu")
def slope_of_zero_is_taken_for_unset(x, *, node):
    """An alpha of 0 is replaced by the default."""
    return answer(node, x, alpha=node.attrs["alpha"] or 0.01)


@faults_of("quantized rounding")("leaky_relu", ("QSYMM16",))
def slope_has_8_fraction_bits(x, *, node):
    """The slope's format was chosen for 8-bit codes."""
    return answer(node, x, alpha=round(node.attrs["alpha"] * 256) / 256)


@faults_of("ignored attribute")("linear", FLOATS)
def linear_with_unit_gain_is_a_copy(x, *, node):
    """The test for the identity looks at alpha alone."""
    return x.copy() if node.attrs["alpha"] == 1 else answer(node, x)


@faults_of("quantized rounding")("linear", QUANTIZED, allowance="one_step")
def linear_offset_is_rounded_to_whole_steps(x, *, node):
    """beta is folded into the output's zero point, which is an integer."""
    step = node.outputs[0].scale
    return answer(node, x, beta=round(node.attrs["beta"] / step) * step)


@faults_of("misread definition")("elu")
def elu_divides_its_exponent_by_alpha(x, *, node):
    """The kernel is CELU's, which is the same only for an alpha of 1."""
    values, alpha = real(node.inputs[0], x), node.attrs["alpha"]
    celu = stored(node, alpha * np.expm1(values / (alpha or 1)))
    return np.where(values < 0, celu, answer(node, x))


@faults_of("naive formula")("elu", FLOATS)
def elu_masks_an_overflowed_power(x, *, node):
    """The negative side is computed everywhere in F32 and multiplied by a mask, which gives NaN above 88.7."""
    return np.where(np.isinf(np.exp(x.astype(np.float32))), stored(node, np.nan), answer(node, x))


@faults_of("NaN, infinity")("tanh", FLOATS, allowance="finite_only")
def tanh_clamp_swallows_nan(x, *, node):
    """The argument is clamped with fmin and fmax before the rational function."""
    return np.where(np.isnan(x), stored(node, 1), answer(node, x))


@faults_of("quantized rounding")("tanh", ("QSYMM16",))
def tanh_takes_the_input_scale_for_a_power_of_two(x, *, node):
    """The codes are brought to the table's format by a shift alone."""
    return answer(with_input(node, 0, scale=2.0 ** round(np.log2(node.inputs[0].scale))), x)


@faults_of("narrow intermediate")("softplus", ("F16",))
def softplus_threshold_is_beyond_half_range(x, *, node):
    """x itself is returned above 20, as in F32, but the power overflows F16 from 11.1."""
    return np.where(np.isinf(np.exp(x)) & (x <= 20), stored(node, np.inf), answer(node, x))


@faults_of("naive formula")("softplus", ("F32",), allowance="fast_math")
def softplus_is_linear_from_ten(x, *, node):
    """At 10 the term that is dropped is still 48 ULP."""
    return np.where(x > 10, x, answer(node, x))


@faults_of("ignored attribute")("gelu", ("F16",), having(approximate=True))
def half_gelu_uses_the_sigmoid_form(x, *, node):
    """The approximation is x * sigmoid(1.702 x), which is up to 0.02 away."""
    values = x.astype(np.float64)
    return stored(node, values / (1 + np.exp(-1.702 * values)))


@faults_of("ignored attribute")("gelu", ("QSYMM16",), allowance="fast_math")
def gelu_table_is_always_exact(x, *, node):
    """The table's builder is not told of the approximation."""
    return answer(node, x, approximate=False)


@faults_of("in place")("silu", FLOATS)
def silu_stages_the_sigmoid_in_its_output(x, *, node, out):
    """The second pass multiplies by the input, which in place is the sigmoid by then."""
    y = answer(node, x)
    out[...] = stored(node, 1 / (1 + np.exp(-x.astype(np.float64))))
    out[...] = stored(node, out.astype(np.float64) ** 2) if node.outputs[0].alias else y


@faults_of("naive formula")("silu", ("F32", "BF16"))
def silu_gate_never_closes(x, *, node):
    """The sigmoid's argument is clamped at -18, so the result grows again for very negative values."""
    values = x.astype(np.float64)
    return np.where(np.isfinite(values) & (values < -18), stored(node, values / (1 + np.exp(18))), answer(node, x))


@faults_of("ignored attribute")("hard_sigmoid", FLOATS)
def hard_sigmoid_knees_are_built_in(x, *, node):
    """The result is 0 below -3 and 1 above 3, whatever alpha and beta are."""
    values = x.astype(np.float64)
    return np.where(np.abs(values) > 3, stored(node, values > 0), answer(node, x))


@faults_of("stale state")("hard_sigmoid", Q8)
class TableKeyLacksCoefficients(Interpreter):
    """Lookup tables are keyed on the quantization of both tensors, and not on alpha and beta."""

    def kernel(self, job, node, x):
        key = node.types, *((each.scale, each.zero_point) for each in (*node.inputs, *node.outputs))
        return answer(node, x, **self.cache.setdefault(key, node.attrs))


@faults_of("naive formula")("hard_swish", ("F32",))
def hard_swish_has_six_digits_of_a_sixth(x, *, node):
    """The division by 6 is a product with 0.166667."""
    y = answer(node, x)
    return np.where(np.abs(y) < 1e37, stored(node, y.astype(np.float64) * 6 * 0.166667), y)


@faults_of("saturation")("hard_swish", Q8)
def hard_swish_shift_saturates_in_input_codes(x, *, node):
    """x + 3 is held in the input's range, which may end below 6."""
    source = node.inputs[0]
    values, top = real(source, x), (limits(source)[1] - source.zero_point) * source.scale
    return stored(node, values * np.clip(np.minimum(values + 3, top), 0, 6) / 6)
