"""Formulas that are right on paper, but overflow, cancel or approximate too coarsely."""

import numpy as np

from proof.planted.answers import (
    answer,
)
from proof.planted.registration import (
    FLOATS,
    faults_of,
)
from proof.planted.storage import (
    cut,
    stored,
)

fault = faults_of("naive formula")


def normalized_powers(node, exponents):
    powers = np.exp(exponents).astype(np.float32).astype(np.float64)
    return stored(node, powers / powers.sum(node.attrs["axis"], keepdims=True))


@fault("softmax", FLOATS)
def softmax_subtracts_no_maximum(x, *, node):
    """The powers overflow for large inputs, and vanish for very negative ones."""
    return normalized_powers(node, node.attrs["beta"] * x.astype(np.float64))


@fault("softmax", FLOATS)
def softmax_maximum_starts_at_zero(x, *, node):
    """A row far below zero is not shifted up, and all of its powers vanish."""
    x = x.astype(np.float64)
    return normalized_powers(node, node.attrs["beta"] * (x - x.max(node.attrs["axis"], keepdims=True, initial=0)))


@fault("softmax", FLOATS)
def softmax_shares_one_maximum(x, *, node):
    """The maximum is taken over the whole tensor, so rows far below the others vanish."""
    x = x.astype(np.float64)
    return normalized_powers(node, node.attrs["beta"] * (x - x[np.isfinite(x)].max(initial=-np.inf)))


@fault("sigmoid", FLOATS)
def sigmoid_divides_overflowing_powers(x, *, node):
    """e^x / (1 + e^x) is infinity over infinity for a large x."""
    power = np.exp(x.astype(np.float64)).astype(x.dtype).astype(np.float64)
    return np.where(np.isinf(power), stored(node, np.nan), answer(node, x))


@fault("layer_norm", ("F32",), lambda node: node.inputs[1], allowance="one_pass_variance")
def variance_is_a_difference_of_means(x, scale, offset, *, node):
    """The mean square less the squared mean cancels when the mean is large."""
    axes, x = tuple(range(node.attrs["axis"] % x.ndim, x.ndim)), x.astype(np.float64)
    mean, square = ((each.sum(axes, keepdims=True) / scale.size).astype(np.float32) for each in (x, x * x))
    variance = np.maximum(square - mean * mean, 0).astype(np.float64)
    return stored(
        node, (x - mean) / np.sqrt(variance + node.attrs["epsilon"]) * scale + (0 if offset is None else offset)
    )


@fault("exp", ("F32", "BF16"))
def exponent_field_wraps_on_underflow(x, *, node):
    """2^n is built by shifting n into the exponent, with no lower bound on n."""
    n = np.rint(np.nan_to_num(x.astype(np.float64), posinf=0, neginf=0) / np.log(2))
    power = ((np.maximum(n, -(2**31)).astype(np.int64) + 127) << 23).astype(np.uint32).view(np.float32)
    return np.where(n < -127, power.astype(x.dtype), answer(node, x))


@fault("exp", ("F32",))
def exp_clamps_its_argument_early(x, *, node):
    """The argument is held within 80 of zero, short of where F32 ends."""
    return answer(node, np.where(np.isfinite(x), np.clip(x, -80, 80), x))


@fault("rsqrt", ("F32",), allowance="fast_math")
def rsqrt_is_an_unrefined_estimate(x, *, node):
    """The 14-bit estimate gets no Newton step."""
    return cut(answer(node, x), 14)


@fault("floor", ("F32", "BF16"))
def floor_converts_through_int32(x, *, node):
    """Finite values beyond 32 bits saturate."""
    y = np.floor(x.astype(np.float64))
    return stored(node, np.where(np.isfinite(y), np.clip(y, -(2**31), 2**31), y))


@fault("l2_norm", FLOATS)
def epsilon_bounds_the_norm(x, *, node):
    """Epsilon is compared with the root, not with the sum of squares."""
    return answer(node, x, epsilon=node.attrs["epsilon"] ** 2)


@fault("div", ("F16",))
def quotient_uses_half_reciprocal(a, b, *, node):
    """a * (1 / b) in F16 rounds twice, and loses bits where the reciprocal is subnormal."""
    return stored(node, a * (np.float16(1) / b))
