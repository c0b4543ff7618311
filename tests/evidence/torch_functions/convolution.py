"""Convolution and pooling."""

import math

import torch
from torch.nn import functional


def _native_padding(kernel, pads):
    """PyTorch's pools pad both sides alike, and by at most half a window."""
    return pads[::2] == pads[1::2] and all(2 * pad <= side for pad, side in zip(pads[::2], kernel, strict=True))


def _padded(x, pads, value=0):
    return functional.pad(x, (*pads[2:], *pads[:2]), value=value)


def _overhang(x, kernel, stride, pads, ceil, dilation=(1, 1)):
    """The padding that stands for `ceil`, where PyTorch's own cannot be used."""
    amounts = []
    for size, side, step, spacing, before, after in zip(
        x.shape[2:], kernel, stride, dilation, pads[::2], pads[1::2], strict=True
    ):
        extent = (side - 1) * spacing + 1
        start = math.ceil((before + size + after - extent) / step) * step
        amounts += [0, start + extent - before - size - after if ceil and start < before + size else 0]
    return amounts


def _conv2d(x, weights, bias, *, stride, pads, ceil, dilation, groups):
    x = _padded(_padded(x, pads), _overhang(x, weights.shape[2:], stride, pads, ceil, dilation))
    return functional.conv2d(x, weights, bias, stride, 0, dilation, groups)


def _depthwise_conv2d(x, weights, bias, *, multiplier, **window):
    return _conv2d(x, weights.transpose(0, 1), bias, groups=x.shape[1], **window)


def _max_pool2d(x, *, kernel, stride, pads, ceil, dilation):
    if _native_padding(kernel, pads):
        return functional.max_pool2d(x, kernel, stride, pads[::2], dilation, ceil)
    x = _padded(_padded(x, pads, -math.inf), _overhang(x, kernel, stride, pads, ceil, dilation), -math.inf)
    return functional.max_pool2d(x, kernel, stride, 0, dilation)


def _avg_pool2d(x, *, kernel, stride, pads, ceil, count_padding):
    if _native_padding(kernel, pads):
        return functional.avg_pool2d(x, kernel, stride, pads[::2], ceil, count_padding)
    total, share = (
        functional.avg_pool2d(_padded(each, _overhang(x, kernel, stride, pads, ceil)), kernel, stride)
        for each in (_padded(x, pads), _padded(torch.ones_like(x), pads, count_padding))
    )
    return total / share


FUNCTIONS = {
    "conv2d": ("conv2d", _conv2d),
    "depthwise_conv2d": ("conv2d", _depthwise_conv2d),
    "max_pool2d": ("max_pool2d", _max_pool2d),
    "avg_pool2d": ("avg_pool2d", _avg_pool2d),
}
