"""Faults of transposed and 3-D convolutions."""

import math

import numpy as np

from proof.planted.answers import answer, answer_in_shape
from proof.planted.indexing import in_layout, kernel_of, nhwc, nhwc_shape, tail
from proof.planted.registration import FLOATS, HALVES, Q8, faults_of, having
from proof.planted.storage import stored
from proof.planted.volumes import ndhwc, ndhwc_shape, padded_in_depth


def scattered(node, x, weights, bias, dilation, accumulator):
    """A transposed convolution of floats that adds one tap after another to the output."""
    x, weights = (nhwc(node, each).astype(np.float64) for each in (x, weights))
    images, height, width, filters = nhwc_shape(node, node.outputs[0])
    (down, across), groups, (top, _, left, _) = (node.attrs[name] for name in ("stride", "groups", "pads"))
    canvas = np.zeros((images, height + sum(node.attrs["pads"][:2]), width + sum(node.attrs["pads"][2:]), filters))
    grouped = x.reshape(*x.shape[:3], groups, weights.shape[3])
    for i, j in np.ndindex(weights.shape[1:3]):
        tap = weights[:, i, j].reshape(groups, filters // groups, weights.shape[3])
        part = canvas[:, i * dilation[0] :: down, j * dilation[1] :: across][:, : x.shape[1], : x.shape[2]]
        part[...] = (part + np.einsum("nhwgc,gfc->nhwgf", grouped, tap).reshape(part.shape)).astype(accumulator)
    y = canvas[:, top : top + height, left : left + width]
    return stored(node, in_layout(node, y if bias is None else y + bias.astype(np.float64)))


@faults_of("kernel chosen by shape")("transpose_conv2d", when=having(stride=(1, 1), dilation=(1, 1), groups=1))
def unit_stride_deconvolution_is_not_flipped(x, weights, bias, *, node):
    """At stride 1 it is lowered to a convolution, with the taps in their own order."""
    return answer(node, x, in_layout(node, nhwc(node, weights)[:, ::-1, ::-1]), bias)


@faults_of("window geometry")("transpose_conv2d", when=lambda node: any(node.attrs["output_padding"]))
def output_padding_holds_only_the_bias(x, weights, bias, *, node):
    """The further rows and columns are appended after the cut, although taps reach them where there are pads."""
    y = answer(node, x, weights, bias)
    zeros = (np.full_like(each, tensor.zero_point) for each, tensor in zip((x, weights), node.inputs, strict=False))
    result = answer(node, *zeros, bias)
    height, width = np.maximum(np.subtract(nhwc(node, y).shape[1:3], node.attrs["output_padding"]), 0)
    nhwc(node, result)[:, :height, :width] = nhwc(node, y)[:, :height, :width]
    return result


@faults_of("zero point")("transpose_conv2d", Q8, lambda node: node.inputs[0].size)
def upsampling_inserts_code_zero(x, weights, bias, *, node):
    """The gaps between the spread elements are cleared with memset."""
    images, height, width, channels = nhwc(node, x).shape
    (down, across), (below, beside) = node.attrs["stride"], node.attrs["output_padding"]
    spread = np.zeros((images, (height - 1) * down + 1, (width - 1) * across + 1, channels), x.dtype)
    spread[:, ::down, ::across] = nhwc(node, x)
    spread = np.pad(spread, ((0, 0), (0, below), (0, beside), (0, 0)), constant_values=node.inputs[0].zero_point)
    return answer(node, in_layout(node, spread), weights, bias, stride=(1, 1), output_padding=(0, 0))


@faults_of("narrow intermediate")("transpose_conv2d", HALVES, allowance="narrow_accumulator")
def overlapping_windows_are_added_in_the_output(x, weights, bias, *, node):
    """col2im rounds to the output's type after each tap."""
    return scattered(node, x, weights, bias, node.attrs["dilation"], x.dtype)


@faults_of("kernel chosen by shape")("transpose_conv2d", FLOATS, lambda node: kernel_of(node) == node.attrs["stride"])
def pixel_shuffle_path_ignores_dilation(x, weights, bias, *, node):
    """A kernel as large as the stride is taken to tile the output."""
    return scattered(node, x, weights, bias, (1, 1), np.float64)


@faults_of("layout, strides")("conv3d", when=lambda node: node.inputs[0].shape[0] > 1 and any(node.attrs["pads"][:2]))
def depth_padding_reads_the_neighbouring_volume(x, weights, bias, *, node):
    """Batch and depth are one axis, and only that axis's ends are checked."""
    front, back, *rest = node.attrs["pads"]
    padded, volumes = padded_in_depth(node, x, node.inputs[0].zero_point), ndhwc(node, x)
    depth = volumes.shape[1]
    before, after = min(front, depth), min(back, depth)
    ndhwc(node, padded)[1:, front - before : front] = volumes[:-1, depth - before :]
    ndhwc(node, padded)[:-1, front + depth : front + depth + after] = volumes[1:, :after]
    return answer_in_shape(node, padded, weights, bias, pads=(0, 0, *rest))


@faults_of("kernel chosen by shape")("conv3d", when=lambda node: ndhwc_shape(node, node.inputs[1])[1] == 1)
def flat_kernel_ignores_depth_stride(x, weights, bias, *, node):
    """A kernel of depth 1 runs as a 2-D convolution of successive slices."""
    return answer_in_shape(node, x, weights, bias, stride=(1, *node.attrs["stride"][1:]))


@faults_of("vector tail")("conv3d", when=lambda node: math.prod(node.inputs[1].shape[1:]) > 512)
def last_partial_panel_of_taps_is_lost(x, weights, bias, *, node):
    """A filter that needs several panels of 512 taps gets only the whole ones."""
    lost = tail(math.prod(weights.shape[1:]), 512).reshape(weights.shape[1:])
    return answer(node, x, np.where(lost, np.array(node.inputs[1].zero_point, weights.dtype), weights), bias)


@faults_of("zero point")("conv3d", Q8, lambda node: any(node.attrs["pads"][:2]))
def slices_of_padding_hold_code_zero(x, weights, bias, *, node):
    """Rows and columns are padded with the zero point, but whole slices point to a buffer of zeros."""
    return answer_in_shape(node, padded_in_depth(node, x, 0), weights, bias, pads=(0, 0, *node.attrs["pads"][2:]))
