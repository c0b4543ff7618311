"""Faults of log_softmax and of the instance, group, RMS and local response norms."""

import math

import numpy as np

from proof.planted.answers import answer
from proof.planted.indexing import in_layout, nhwc
from proof.planted.registration import FLOATS, faults_of, having
from proof.planted.storage import real, stored


def filled(node):
    return node.inputs[0].size


def logits(node, x):
    """beta x, its maximum, and the logarithm of the sum of the powers below that maximum."""
    scaled, axis = node.attrs["beta"] * real(node.inputs[0], x), node.attrs["axis"]
    peak = scaled.max(axis, keepdims=True)
    return scaled, peak, np.log(np.exp(scaled - peak).sum(axis, keepdims=True))


def moments(values):
    return values.mean((1, 3), keepdims=True), values.var((1, 3), keepdims=True)


def normalized(node, x, scale, offset, statistics=moments, group_of=lambda channel: channel):
    """An instance or group norm.

    `statistics` gives the means and the variances of [images, pixels, groups, members]. Each channel takes those of the
    group in which channel `group_of(channel)` lies.
    """
    values = nhwc(node, real(node.inputs[0], x))
    images, channels = values.shape[0], values.shape[-1]
    groups = node.attrs.get("groups", channels)
    grouped = values.reshape(images, -1, groups, channels // groups)
    group = group_of(np.arange(channels)) // (channels // groups)
    mean, variance = (each[..., group, 0] for each in statistics(grouped))
    y = (values.reshape(images, -1, channels) - mean) / np.sqrt(variance + node.attrs["epsilon"])
    y = y * (1 if scale is None else scale.astype(np.float64)) + (0 if offset is None else offset.astype(np.float64))
    return stored(node, in_layout(node, y.reshape(values.shape)))


def row_length(node):
    return math.prod(node.inputs[0].shape[node.attrs["axis"] :])


@faults_of("naive formula")("log_softmax", ("F32",), filled)
def logarithm_is_taken_of_an_underflowed_softmax(x, *, node):
    """A logit that lies 104 below the maximum gives -infinity."""
    y = answer(node, x)
    return np.where(np.exp(y) == 0, np.float32(-np.inf), y)


@faults_of("ignored attribute")(
    "log_softmax", when=lambda node: filled(node) and math.prod(node.inputs[0].shape[node.attrs["axis"] :][1:]) > 1
)
def strided_log_softmax_applies_beta_to_the_sum_only(x, *, node):
    """The last pass of the kernel for outer axes subtracts the maximum from x again, without beta."""
    scaled, peak, logarithm = logits(node, x)
    return stored(node, (scaled - peak) / node.attrs["beta"] - logarithm)


@faults_of("large size")("log_softmax", FLOATS, filled)
def vocabulary_beyond_32768_is_left_out_of_the_sum(x, *, node):
    """A row is summed by 1024 threads that take at most 32 elements each."""
    scaled, peak, _ = logits(node, x)
    powers = np.moveaxis(np.exp(scaled - peak), node.attrs["axis"], 0)
    return stored(node, scaled - peak - np.expand_dims(np.log(powers[:32768].sum(0)), node.attrs["axis"]))


@faults_of("misread definition")("instance_norm", when=filled)
def instance_variance_is_unbiased(x, scale, offset, *, node):
    """It is divided by n - 1."""

    def statistics(values):
        mean, variance = moments(values)
        return mean, variance * values.shape[1] / max(values.shape[1] - 1, 1)

    return normalized(node, x, scale, offset, statistics)


@faults_of("naive formula")("instance_norm", ("F32",), filled, allowance="one_pass_variance")
def instance_variance_cancels_in_one_pass(x, scale, offset, *, node):
    """The square of the mean is taken from the mean of the squares, in F32."""

    def statistics(values):
        mean, squares = (each.mean((1, 3), keepdims=True).astype(np.float32) for each in (values, values**2))
        return mean, np.maximum(squares - mean * mean, 0).astype(np.float64)

    return normalized(node, x, scale, offset, statistics)


@faults_of("ignored attribute")("instance_norm", when=lambda node: not node.inputs[1])
def offset_without_a_scale_is_dropped(x, scale, offset, *, node):
    """One flag stands for both parameters."""
    return answer(node, x, None, None)


@faults_of("threads")("instance_norm", when=filled)
def variances_of_tiles_are_averaged(x, scale, offset, *, node):
    """Tiles of 1024 pixels are merged without the term for the distance between their means."""

    def statistics(values):
        tiles = np.split(values, range(1024, values.shape[1], 1024), 1)
        return moments(values)[0], sum(moments(each)[1] * each.shape[1] for each in tiles) / values.shape[1]

    return normalized(node, x, scale, offset, statistics)


@faults_of("vector tail")(
    "group_norm",
    when=lambda node: (
        filled(node)
        and node.attrs["layout"] == "NHWC"
        and node.inputs[0].shape[-1] % 4 == 0
        and node.inputs[0].shape[-1] // node.attrs["groups"] > 4
    ),
)
def vector_of_channels_straddles_two_groups(x, scale, offset, *, node):
    """Four channels share the statistics of the first, as with 320 channels in 32 groups."""
    return normalized(node, x, scale, offset, group_of=lambda channel: channel // 4 * 4)


@faults_of("misread definition")("group_norm", when=lambda node: filled(node) and node.inputs[1])
def scale_is_read_for_each_group(x, scale, offset, *, node):
    """As in ONNX before opset 21."""
    return answer(node, x, scale[np.arange(scale.size) // (scale.size // node.attrs["groups"])], offset)


@faults_of("naive formula")("group_norm", when=filled)
def group_epsilon_is_a_floor(x, scale, offset, *, node):
    """The root is of max(variance, epsilon)."""

    def statistics(values):
        mean, variance = moments(values)
        return mean, np.maximum(variance - node.attrs["epsilon"], 0)

    return normalized(node, x, scale, offset, statistics)


@faults_of("narrow intermediate")("rms_norm", ("F16",), filled)
def outlier_squares_overflow_half(x, scale, *, node):
    """An element above 256 makes its row zero."""
    axes = tuple(range(node.attrs["axis"] % x.ndim, x.ndim))
    overflowed = (np.isinf(x * x) & np.isfinite(x)).any(axes, keepdims=True)
    y = answer(node, x, scale)
    return np.where(overflowed, y * np.float16(0), y)


@faults_of("vector tail")("rms_norm", when=lambda node: filled(node) and row_length(node) > 128)
def long_rows_are_divided_by_their_padded_length(x, scale, *, node):
    """The kernel for more than 128 elements rounds their count up to a multiple of 8."""
    count = row_length(node)
    rows = x.astype(np.float64).reshape(-1, count)
    y = rows / np.sqrt((rows**2).sum(1, keepdims=True) / (count + -count % 8) + node.attrs["epsilon"])
    return stored(node, y.reshape(x.shape) * (1 if scale is None else scale.astype(np.float64)))


@faults_of("naive formula")("rms_norm", when=filled)
def rms_epsilon_is_added_to_the_sum(x, scale, *, node):
    """It is an L2 norm times the root of n, with epsilon as it was."""
    return answer(node, x, scale, epsilon=node.attrs["epsilon"] / row_length(node))


@faults_of("window geometry")("local_response_norm", when=having(window="within", averaged=True))
def square_window_is_averaged_by_its_side(x, *, node):
    """alpha is divided by 2 radius + 1 for either window."""
    return answer(node, x, alpha=node.attrs["alpha"] * (2 * node.attrs["radius"] + 1))


@faults_of("ignored attribute")("local_response_norm", when=having(beta=0.75))
def alexnet_path_has_a_bias_of_one(x, *, node):
    """The fast path for beta = 0.75 has the bias built in."""
    return answer(node, x, bias=1.0)


@faults_of("window geometry")(
    "local_response_norm", when=lambda node: filled(node) and node.attrs["window"] == "across"
)
def window_stops_at_each_block_of_channels(x, *, node):
    """Blocks of 64 channels are loaded without a halo."""
    axis = 1 if node.attrs["layout"] == "NCHW" else -1
    return np.concatenate([answer(node, each) for each in np.split(x, range(64, x.shape[axis], 64), axis)], axis)


@faults_of("window geometry")("local_response_norm", when=lambda node: node.attrs["window"] == "across")
def window_reaches_one_vector_to_each_side(x, *, node):
    """Neighbours come from the vectors of 4 channels before and after, so the radius ends at 4."""
    radius = node.attrs["radius"]
    reach = min(radius, 4)
    share = (2 * reach + 1) / (2 * radius + 1) if node.attrs["averaged"] else 1
    return answer(node, x, radius=reach, alpha=node.attrs["alpha"] * share)
