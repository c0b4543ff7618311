"""Faults of floats that are held with too little precision or range."""

import numpy as np

from proof.planted.answers import (
    answer,
    unrounded,
)
from proof.planted.indexing import (
    coordinates,
    reduced_last,
    resampled,
)
from proof.planted.registration import (
    CONVOLUTIONS,
    HALVES,
    faults_of,
    having,
)
from proof.planted.storage import (
    cut,
    running_sum,
    stored,
)

fault = faults_of("narrow intermediate")


@fault("reduce_sum", HALVES, allowance="narrow_accumulator")
def sum_is_held_in_its_own_type(x, *, node):
    """A long sum stops growing."""
    return stored(node, running_sum(reduced_last(node, x), x.dtype))


@fault("reduce_mean", ("F16",), allowance="narrow_accumulator")
def mean_total_overflows_half(x, *, node):
    """The total is stored as F16 before the division."""
    terms = reduced_last(node, x).astype(np.float64)
    return stored(node, terms.sum(-1).astype(np.float16).astype(np.float64) / terms.shape[-1])


@fault("fully_connected", ("F16",), allowance="narrow_accumulator")
def blocks_of_products_are_summed_in_half(x, weights, bias, *, node):
    """The partial sum returns to the F16 output after each block of 64 taps."""
    total, x, weights = np.zeros(node.outputs[0].shape), x.astype(np.float64), weights.astype(np.float64)
    for at in range(0, x.shape[-1], 64):
        total = (total + x[..., at : at + 64] @ weights[:, at : at + 64].T).astype(np.float16).astype(np.float64)
    return stored(node, total if bias is None else total + bias)


@fault(("conv2d", "fully_connected"), ("F32",), allowance="tf32")
def operands_are_cut_to_tf32(x, weights, bias, *, node):
    """F32 products run on units that read 10 fraction bits."""
    return answer(node, cut(x, 10), cut(weights, 10), bias)


@fault(CONVOLUTIONS, ("F32",))
def weights_are_packed_as_bfloat(x, weights, bias, *, node):
    """Packing keeps the upper half of each weight."""
    return answer(node, x, cut(weights, 7), bias)


@fault("l2_norm", ("F16",), allowance="narrow_accumulator")
def sum_of_squares_overflows_half(x, *, node):
    """The sum of squares is stored as F16 before the root."""
    x = x.astype(np.float64)
    total = (x * x).sum(node.attrs["axis"], keepdims=True).astype(np.float16).astype(np.float64)
    return stored(node, x / np.sqrt(np.maximum(total, node.attrs["epsilon"])))


@fault(("add", "mul", "cast"), ("BF16", "F32-to-BF16"))
def bfloat_store_truncates(*xs, node):
    """The store keeps the upper half of the F32 result."""
    return stored(node, cut(unrounded(node, *xs), 7))


@fault("batch_norm", ("F32",))
def parameters_are_uploaded_as_half(x, mean, variance, scale, offset, *, node):
    """The scale and the offset live in an F16 texture."""
    return answer(node, x, mean, variance, *(each.astype(np.float16).astype(np.float32) for each in (scale, offset)))


@fault("softmax", HALVES, lambda node: node.inputs[0].size, allowance="narrow_accumulator")
def softmax_denominator_is_narrow(x, *, node):
    """The powers are summed in the input's type."""
    rows = np.moveaxis(x, node.attrs["axis"], -1).astype(np.float64)
    powers = np.exp(node.attrs["beta"] * (rows - rows.max(-1, keepdims=True)))
    return stored(node, np.moveaxis(powers / running_sum(powers, x.dtype)[..., None], -1, node.attrs["axis"]))


@fault("resize", ("F16",), having(mode="bilinear"))
def resize_coordinates_are_half(x, *, node):
    """Coordinates are computed in the data's type."""
    return stored(
        node, resampled(node, x.astype(float), lambda *axis: coordinates(*axis).astype(x.dtype).astype(float))
    )
