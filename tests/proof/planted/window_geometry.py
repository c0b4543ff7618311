"""Faults in where a window lies, and in how many elements it counts."""

import numpy as np

from proof.planted.answers import (
    answer,
    answer_in_shape,
)
from proof.planted.indexing import (
    fitted,
    in_layout,
    nhwc,
)
from proof.planted.registration import (
    CONVOLUTIONS,
    POOLS,
    faults_of,
    having,
)

fault = faults_of("window geometry")


@fault("avg_pool2d", when=having(ceil=True, count_padding=True))
def overhang_counts_in_the_divisor(x, *, node):
    """The last window of ceil mode is divided by the whole kernel."""
    (top, bottom, left, right), (down, across) = node.attrs["pads"], node.attrs["stride"]
    return answer_in_shape(node, x, pads=(top, bottom + down - 1, left, right + across - 1), ceil=False)


@fault("max_pool2d", when=lambda node: any(node.attrs["pads"]))
def padding_wins_the_maximum(x, *, node):
    """The border holds real zeros."""
    top, bottom, left, right = node.attrs["pads"]
    padded = np.pad(
        nhwc(node, x), ((0, 0), (top, bottom), (left, right), (0, 0)), constant_values=node.inputs[0].zero_point
    )
    return answer_in_shape(node, in_layout(node, padded), pads=(0, 0, 0, 0))


@fault(CONVOLUTIONS)
def odd_padding_goes_first(x, weights, bias, *, node):
    """Pads that differ by one are taken for 'same' padding, with the extra element before."""
    pairs = node.attrs["pads"][:2], node.attrs["pads"][2:]
    pads = sum((pair[::-1] if pair[1] == pair[0] + 1 else pair for pair in pairs), ())
    return answer_in_shape(node, x, weights, bias, pads=pads)


@fault(POOLS, when=having(ceil=True))
def last_window_may_start_in_padding(x, *, node):
    """The output's size is a plain ceiling, which keeps a window that starts beyond the input."""
    y, attrs = nhwc(node, answer(node, x)), node.attrs
    extents = (np.array(attrs["kernel"]) - 1) * attrs.get("dilation", 1) + 1
    room = np.add(nhwc(node, x).shape[1:3], attrs["pads"][::2]) + attrs["pads"][1::2] - extents
    return in_layout(node, fitted(y, (y.shape[0], *(-(-room // attrs["stride"]) + 1), y.shape[3])))


@fault("avg_pool2d", when=having(count_padding=False))
def divisor_clips_leading_edge_only(x, *, node):
    """The divisor leaves out the top and left padding, but counts the bottom and right."""
    top, bottom, left, right = node.attrs["pads"]
    padded = np.pad(nhwc(node, x), ((0, 0), (0, bottom), (0, right), (0, 0)), constant_values=node.inputs[0].zero_point)
    return answer_in_shape(node, in_layout(node, padded), pads=(top, 0, left, 0))


@fault("conv2d", when=lambda node: node.attrs["pads"][3])
def right_padding_reads_next_row(x, weights, bias, *, node):
    """The bounds test is on the flat offset, so the first column of padding is the next row's first pixel."""
    image, (top, bottom, left, right) = nhwc(node, x), node.attrs["pads"]
    beyond = np.full_like(image[:, :, :1], node.inputs[0].zero_point)
    beyond[:, :-1] = image[:, 1:, :1]
    wider = in_layout(node, np.concatenate([image, beyond], 2))
    return answer_in_shape(node, wider, weights, bias, pads=(top, bottom, left, right - 1))


@fault("max_pool2d", when=lambda node: node.attrs["dilation"] != (1, 1) and node.inputs[0].size)
def dilated_window_is_clamped_to_the_edge(x, *, node):
    """Taps in the padding are moved to the edge, which a dilated window may not otherwise hold."""
    top, bottom, left, right = node.attrs["pads"]
    padded = np.pad(nhwc(node, x), ((0, 0), (top, bottom), (left, right), (0, 0)), "edge")
    return answer_in_shape(node, in_layout(node, padded), pads=(0, 0, 0, 0))


@fault("depthwise_conv2d")
def padding_is_scaled_by_dilation(x, weights, bias, *, node):
    """The first tap is (position - pad) * dilation."""
    (top, bottom, left, right), (down, across) = node.attrs["pads"], node.attrs["dilation"]
    return answer_in_shape(node, x, weights, bias, pads=(top * down, bottom, left * across, right))


@fault("conv2d", when=having(ceil=True))
def ceil_window_is_not_computed(x, weights, bias, *, node):
    """Shape inference rounds up, and the kernel's own loop rounds down."""
    return answer_in_shape(node, x, weights, bias, ceil=False)


@fault("batch_to_space")
def crops_are_taken_from_the_far_side(x, *, node):
    """The size is cropped, but the left crop is not added to the origin."""
    top, bottom, left, right = node.attrs["crops"]
    return answer(node, x, crops=(top, bottom, 0, left + right))
