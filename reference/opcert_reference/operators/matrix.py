"""Matrix products."""

import numpy as np

from opcert_reference.formats import Array


def fully_connected(x: Array, weights: Array, bias: Array | None = None) -> Array:
    if weights.ndim != 2:
        raise ValueError("the weights are not a matrix")
    return with_bias(x @ weights.T, bias)


def with_bias(sums: Array, bias: Array | None) -> Array:
    if bias is None:
        return sums
    if bias.shape != sums.shape[-1:]:
        raise ValueError("the bias needs one value for each output channel")
    return np.asarray(sums + bias)
