"""Faults in fast paths that only some shapes reach."""

import math

import numpy as np

from proof.planted.answers import (
    answer,
    answer_in_shape,
    unactivated,
)
from proof.planted.indexing import (
    in_layout,
    kernel_of,
    nhwc,
    nhwc_shape,
)
from proof.planted.registration import (
    FLOATS,
    faults_of,
)

fault = faults_of("kernel chosen by shape")


@fault("depthwise_conv2d", when=lambda node: kernel_of(node) == (3, 3) and node.attrs["stride"] == (2, 2))
def depthwise_3x3_stride_2_takes_top_pad_for_left(x, weights, bias, *, node):
    """The fast path has one padding parameter for both axes."""
    top, bottom, left, right = node.attrs["pads"]
    return answer_in_shape(node, x, weights, bias, pads=(top, bottom, top, left + right))


@fault("conv2d", when=lambda node: kernel_of(node) == (1, 1) and not any(node.attrs["pads"]))
def pointwise_path_ignores_stride(x, weights, bias, *, node):
    """A 1x1 convolution goes to a matrix product that reads consecutive pixels."""
    return answer_in_shape(node, x, weights, bias, stride=(1, 1))


@fault("conv2d", when=lambda node: kernel_of(node) == (1, 1))
def pointwise_to_one_filter_crashes(x, weights, bias, *, node):
    """The matrix-vector kernel divides by its count of four-channel blocks."""
    if weights.shape[0] == 1 and weights.size < 4:
        raise ZeroDivisionError("no channel blocks")
    return answer(node, x, weights, bias)


@fault("conv2d", when=lambda node: node.attrs["groups"] > 1 and nhwc_shape(node, node.inputs[1])[3] == 1)
def grouped_as_depthwise_interleaves_filters(x, weights, bias, *, node):
    """With one channel a group, filter f reads channel f % groups instead of f // multiplier."""
    groups, filters = node.attrs["groups"], weights.shape[0]
    spread = in_layout(node, nhwc(node, x)[..., np.arange(filters) % groups])
    return answer(node, spread, weights, bias, groups=filters)


@fault("fully_connected", when=lambda node: math.prod(node.inputs[0].shape[:-1]) == 1)
def single_row_product_skips_activation(x, weights, bias, *, node):
    """The matrix-vector kernel for a batch of one has no output stage."""
    return answer(unactivated(node), x, weights, bias)


@fault("avg_pool2d", when=lambda node: node.attrs["kernel"] == nhwc_shape(node, node.inputs[0])[1:3])
def global_pool_path_ignores_padding(x, *, node):
    """A kernel as large as the image is taken for a global pool, although padding gives several windows."""
    return np.broadcast_to(answer(node, x, pads=(0, 0, 0, 0)), node.outputs[0].shape)


@fault("conv2d", FLOATS, lambda node: kernel_of(node) == (3, 3) and nhwc_shape(node, node.inputs[1])[3] >= 8)
def tiled_3x3_path_is_chosen_despite_dilation(x, weights, bias, *, node):
    """The selector of the kernel for 3x3 with 8 channels or more checks the stride, but not the dilation."""
    dilation = (1, 1) if node.attrs["stride"] == (1, 1) else node.attrs["dilation"]
    return answer_in_shape(node, x, weights, bias, dilation=dilation)


@fault("transpose", when=lambda node: node.inputs[0].shape == node.outputs[0].shape)
def transpose_of_unchanged_shape_is_a_copy(x, *, node):
    """Equal shapes before and after are taken to mean that nothing moves."""
    return answer(node, x, permutation=tuple(range(x.ndim)))


@fault("fully_connected", when=lambda node: node.inputs[1].shape[1] > 256)
def blocked_product_adds_bias_for_each_block(x, weights, bias, *, node):
    """K is cut into blocks of 256, and each block starts from the bias."""
    blocks = -(-x.shape[-1] // 256)
    return answer(node, x, weights, None if bias is None else (bias.astype(np.float64) * blocks).astype(bias.dtype))


@fault("conv2d", when=lambda node: nhwc_shape(node, node.inputs[0])[3] == 3 and node.attrs["stride"] == (2, 2))
def first_layer_kernel_repeats_first_image(x, weights, bias, *, node):
    """The kernel for three channels at stride 2 never advances its input along the batch."""
    return answer(node, np.broadcast_to(x[:1], x.shape), weights, bias)
