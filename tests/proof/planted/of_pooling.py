"""Faults of L2 pooling, 3-D pooling and unpooling."""

import math

import numpy as np

from proof.planted.answers import answer, answer_in_shape, unrounded, with_input, with_output
from proof.planted.indexing import in_layout, nhwc, nhwc_shape
from proof.planted.interpreter import Interpreter
from proof.planted.registration import FLOATS, Q8, QUANTIZED, faults_of, having
from proof.planted.storage import stored
from proof.planted.volumes import ndhwc_shape, padded_in_depth

UNPADDED = (0,) * 6


def passes(node):
    """The attributes of a pool within each slice, and of the pool across slices that completes it."""
    within, across = {"activation": "none"}, {}
    for name in node.attrs.keys() & {"kernel", "stride", "dilation"}:
        within[name], across[name] = (1, *node.attrs[name][1:]), (node.attrs[name][0], 1, 1)
    pads = node.attrs["pads"]
    return within | {"pads": (0, 0, *pads[2:])}, across | {"pads": (*pads[:2], 0, 0, 0, 0)}


def unpooled(node, x, indices):
    """Writes each element at its flat index, on real zeros. One beyond the plane is dropped."""
    images, height, width, channels = nhwc_shape(node, node.outputs[0])
    y = np.full((images, height * width + 1, channels), node.outputs[0].zero_point, x.dtype)
    shape = images, math.prod(nhwc(node, x).shape[1:3]), channels
    at = np.minimum(nhwc(node, indices).reshape(shape), height * width)
    np.put_along_axis(y, at, nhwc(node, x).reshape(shape), 1)
    return in_layout(node, y[:, :-1].reshape(images, height, width, channels))


@faults_of("narrow intermediate")("l2_pool2d", ("F16",), allowance="narrow_accumulator")
def pooled_squares_overflow_half(x, *, node):
    """Each element is squared in F16, which ends at 256 squared."""
    return answer(node, np.where(np.isinf(x * x), np.float16(np.inf), x))


@faults_of("window geometry")("l2_pool2d", when=having(divisor="padded", ceil=True))
def padded_l2_divisor_is_the_whole_kernel(x, *, node):
    """So it counts the overhang."""
    return stored(node, unrounded(node, x, divisor="none") / math.sqrt(math.prod(node.attrs["kernel"])))


@faults_of("naive formula")("l2_pool2d", FLOATS)
def root_of_an_all_zero_window_is_nan(x, *, node):
    """The root is s * rsqrt(s), with no branch for zero."""
    dead = unrounded(node, (x != 0).astype(x.dtype)) == 0
    return np.where(dead, np.array(np.nan, x.dtype), answer(node, x))


@faults_of("kernel chosen by shape")("l2_pool2d", FLOATS, having(kernel=(1, 1), pads=(0, 0, 0, 0)))
def l2_pool_of_one_tap_keeps_the_sign(x, *, node):
    """Any pool with a 1x1 window is lowered to a strided copy."""
    down, across = node.attrs["stride"]
    return stored(node, in_layout(node, nhwc(node, x)[:, ::down, ::across]))


@faults_of("NaN, infinity")("max_pool3d", FLOATS, lambda node: node.attrs["kernel"][0] > 1, allowance="finite_only")
def nan_is_lost_between_slices(x, *, node):
    """Each slice's maximum keeps NaN, but slices are merged with fmax."""
    within, across = passes(node)
    planes = answer(node, x, **within)
    return answer(node, np.where(np.isnan(planes), np.array(-np.inf, x.dtype), planes), **across)


@faults_of("window geometry")("max_pool3d", when=lambda node: node.attrs["pads"][1])
def back_padding_wins_the_maximum(x, *, node):
    """Slices behind the volume are read from a buffer of zeros."""
    front, back, *rest = node.attrs["pads"]
    amounts = [(0, back if letter == "D" else 0) for letter in node.attrs["layout"]]
    return answer_in_shape(node, np.pad(x, amounts, constant_values=node.inputs[0].zero_point), pads=(front, 0, *rest))


@faults_of("ignored attribute")("max_pool3d", when=having(layout="NCDHW", pads=UNPADDED))
def channels_first_pool_ignores_depth_dilation(x, *, node):
    """The kernel for unpadded volumes moves on by one slice for each tap."""
    return answer_in_shape(node, x, dilation=(1, *node.attrs["dilation"][1:]))


@faults_of("window geometry")("avg_pool3d", when=having(count_padding=False))
def divisor_is_not_clipped_in_depth(x, *, node):
    """The 2-D kernel's divisor is multiplied by the depth of the window in the padded volume."""
    padded = padded_in_depth(node, x, node.inputs[0].zero_point)
    return answer_in_shape(node, padded, pads=(0, 0, *node.attrs["pads"][2:]))


@faults_of("quantized rounding")("avg_pool3d", QUANTIZED)
def means_of_slices_are_rounded_to_codes(x, *, node):
    """A 2-D pool writes codes of the input's format, which are then averaged in depth."""
    within, across = passes(node)
    source = node.inputs[0]
    planes = answer(with_output(node, scale=source.scale, zero_point=source.zero_point), x, **within)
    return answer(node, planes, **across)


@faults_of("kernel chosen by shape")(
    "avg_pool3d",
    when=lambda node: (
        node.attrs["kernel"][1:] == ndhwc_shape(node, node.inputs[0])[2:4] and node.attrs["pads"] == UNPADDED
    ),
)
def global_pool_is_chosen_by_height_and_width(x, *, node):
    """A window that covers each slice is taken to cover the volume."""
    y = answer(node, x, kernel=ndhwc_shape(node, node.inputs[0])[1:4])
    return np.broadcast_to(y, node.outputs[0].shape)


@faults_of("integer accumulator")("avg_pool3d", Q8, having(pads=UNPADDED, ceil=False))
def volume_sum_saturates_at_16_bits(x, *, node):
    """Centred codes are added with saturating 16-bit instructions, which suffice for 2-D windows."""
    count = math.prod(node.attrs["kernel"])
    sums = np.rint(unrounded(with_input(node, 0, scale=1.0), x) * count)
    return stored(node, np.clip(sums, -32768, 32767) / count * node.inputs[0].scale)


@faults_of("zero point")("max_unpool2d", Q8)
def unpooled_background_is_code_zero(x, indices, *, node):
    """The output is cleared with memset."""
    reached = unpooled(with_output(node, zero_point=0), np.ones_like(x), indices)
    return answer(node, x, indices) * reached


@faults_of("window geometry")("max_unpool2d", FLOATS)
def unpool_index_is_split_by_the_unpadded_width(x, indices, *, node):
    """The row and the column are found with a width that lacks the output padding."""
    width = nhwc_shape(node, node.outputs[0])[2]
    row, column = np.divmod(indices, max(width - node.attrs["output_padding"][1], 1))
    return unpooled(node, x, row * width + column)


@faults_of("large size")("max_unpool2d", FLOATS)
def unpool_indices_have_16_bits(x, indices, *, node):
    """A plane of more than 256 x 256 outputs wraps."""
    return unpooled(node, x, indices % 2**16)


@faults_of("stale state")("max_unpool2d", FLOATS)
class UnpoolScratchIsClearedOnce(Interpreter):
    """Elements are scattered into a scratch plane that still holds those of the last run."""

    def kernel(self, job, node, x, indices):
        y, reached = answer(node, x, indices), unpooled(node, np.ones_like(x), indices) != 0
        job.kept["plane"] = np.where(reached, y, job.kept.get("plane", y))
        return job.kept["plane"]
