"""Attributes that are accepted, then dropped or mixed up."""

import numpy as np

from proof.planted.answers import (
    answer,
    answer_in_shape,
)
from proof.planted.indexing import (
    channels_first,
)
from proof.planted.registration import (
    QUANTIZED,
    faults_of,
    having,
)
from proof.planted.storage import (
    stored,
)

fault = faults_of("ignored attribute")


@fault(("depthwise_conv2d", "max_pool2d"))
def width_dilation_is_ignored(*xs, node):
    """Only the rows are dilated."""
    return answer_in_shape(node, *xs, dilation=(node.attrs["dilation"][0], 1))


@fault(("conv2d", "avg_pool2d"))
def height_stride_serves_both_axes(*xs, node):
    """The kernel has one stride."""
    return answer_in_shape(node, *xs, stride=node.attrs["stride"][:1] * 2)


@fault("softmax", QUANTIZED)
def quantized_softmax_ignores_beta(x, *, node):
    """The table of powers is built from the input's scale alone."""
    return answer(node, x, beta=1.0)


@fault(("batch_norm", "layer_norm"))
def epsilon_is_built_in(*xs, node):
    """Epsilon is always 1e-5."""
    return answer(node, *xs, epsilon=1e-5)


@fault("avg_pool2d", when=channels_first)
def channels_first_pool_never_counts_padding(x, *, node):
    """One layout's kernel does not receive count_padding."""
    return answer(node, x, count_padding=False)


@fault(("div", "batch_norm", "avg_pool2d"), when=having(activation="relu1"))
def activation_lower_bound_is_zero(*xs, node):
    """A bounded activation passes on only its upper bound."""
    return np.maximum(answer(node, *xs), stored(node, 0))


@fault("depth_to_space", when=having(layout="NHWC"))
def depth_order_is_ignored(x, *, node):
    """Channels are always unpacked in order dcr."""
    return answer(node, x, order="dcr")


@fault("fake_quantize")
def narrow_range_is_ignored(x, *, node):
    """A range of codes that starts at 1 or -127 is widened by one."""
    least, most = node.attrs["codes"]
    return answer(node, x, codes=(least - (least in (1, -127)), most))


@fault("batch_to_space")
def block_is_walked_by_columns(x, *, node):
    """The block's height and width change places in the index of the batch."""
    down, across = node.attrs["block"]
    blocks = x.reshape(across, down, x.shape[0] // (down * across), *x.shape[1:])
    return answer(node, blocks.swapaxes(0, 1).reshape(x.shape))


@fault("l2_norm")
def l2_norm_is_always_innermost(x, *, node):
    """The axis is not passed to the kernel."""
    return answer(node, x, axis=-1)


@fault("layer_norm", ("F*", "BF16"), lambda node: node.inputs[0].size and node.inputs[1])
def layer_norm_statistics_span_one_axis(x, scale, offset, *, node):
    """The scale and the offset follow `axis`, but the mean and the variance are over the last axis."""
    x = x.astype(np.float64)
    y = (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + node.attrs["epsilon"])
    return stored(node, y * scale.astype(np.float64) + (0 if offset is None else offset.astype(np.float64)))
