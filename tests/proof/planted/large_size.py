"""Faults of 16-bit indices and counters, and of limits on a launch."""

import math

import numpy as np

from proof.planted.answers import (
    answer,
    unrounded,
)
from proof.planted.indexing import (
    coordinates,
    flat_index,
    flat_tail,
    in_layout,
    nhwc,
    nhwc_shape,
    reduced_count,
    resampled,
)
from proof.planted.registration import (
    POOLS,
    faults_of,
)
from proof.planted.storage import (
    real,
    stored,
)

fault = faults_of("large size")


@fault(("add", "relu", "cast"), when=lambda node: node.outputs[0].size > 2**16)
def flat_index_has_16_bits(*xs, node):
    """The index of the loads wraps at 65,536."""
    y = answer(node, *xs)
    return y.ravel()[flat_index(y.shape) & 0xFFFF]


@fault(("conv2d", "fully_connected"), when=lambda node: node.inputs[1].shape[0] > 65535)
def filters_beyond_grid_limit_are_lost(x, weights, bias, *, node):
    """Filters lie on a grid axis that holds 65,535."""
    y = answer(node, x, weights, bias)
    nhwc(node, y)[..., 65535:] = 0
    return y


@fault("reduce_mean", when=lambda node: reduced_count(node) > 65535)
def mean_count_has_16_bits(x, *, node):
    """The divisor is passed as an unsigned short."""
    count = reduced_count(node)
    return stored(node, unrounded(node, x) * count / (count & 0xFFFF))


@fault("gather", when=lambda node: node.inputs[0].shape[node.attrs["axis"]] > 2**16)
def gather_indices_are_packed_in_16_bits(x, indices, *, node):
    """Indices are made positive, then narrowed to unsigned shorts."""
    return answer(node, x, indices % x.shape[node.attrs["axis"]] & 0xFFFF)


@fault("transpose", when=lambda node: node.inputs[0].size > 2**16)
def transpose_offset_has_16_bits(x, *, node):
    """Each coordinate fits a short, but the offset made from them does not."""
    return answer(node, x.ravel()[flat_index(x.shape) & 0xFFFF])


@fault(("softmax", "layer_norm", "l2_norm"), when=lambda node: math.prod(node.inputs[0].shape[:-1]) > 65535)
def rows_beyond_grid_limit_are_lost(*xs, node):
    """One work group takes one row, and a launch has at most 65,535."""
    y = answer(node, *xs)
    y.reshape(math.prod(y.shape[:-1]), y.shape[-1])[65535:] = 0
    return y


@fault("resize", when=lambda node: max(nhwc_shape(node, node.inputs[0])[1:3]) > 2**15)
def resize_coordinate_saturates_in_16_16(x, *, node):
    """Coordinates are signed 16.16 fixed point, and stop at 32,767."""
    return stored(node, resampled(node, real(node.inputs[0], x), lambda *axis: np.minimum(coordinates(*axis), 32767)))


@fault(("concat", "pad", "fill", "constant"), when=lambda node: node.outputs[0].size > 2**16)
def copy_stops_after_whole_chunks(*xs, node, out):
    """A long transfer is cut into chunks of 65,536 elements, and the partial one is never issued."""
    np.copyto(out, answer(node, *xs), where=~flat_tail(out.shape, 2**16))


@fault((*POOLS, "depthwise_conv2d"), when=lambda node: math.prod(nhwc_shape(node, node.inputs[0])[1:3]) > 2**16)
def pixel_table_has_16_bits(x, *rest, node):
    """The table of the windows' pixels holds row * width + column in unsigned shorts."""
    image = nhwc(node, x)
    rows, columns = np.divmod(flat_index(image.shape[1:3]) & 0xFFFF, image.shape[2])
    return answer(node, in_layout(node, image[:, rows, columns]), *rest)
