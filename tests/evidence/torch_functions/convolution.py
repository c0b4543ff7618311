"""Convolution and pooling."""

import math

import torch
from torch.nn import functional


def _native_padding(kernel, pads):
    """PyTorch's pools pad both sides alike, and by at most half a window."""
    return pads[::2] == pads[1::2] and all(2 * pad <= side for pad, side in zip(pads[::2], kernel, strict=True))


def _padded(x, pads, value=0):
    return functional.pad(
        x, [pad for axis in reversed(range(0, len(pads), 2)) for pad in pads[axis : axis + 2]], value=value
    )


def _overhang(x, kernel, stride, pads, ceil, dilation=None):
    """The padding that stands for `ceil`, where PyTorch's own cannot be used."""
    amounts = []
    for size, side, step, spacing, before, after in zip(
        x.shape[2:], kernel, stride, dilation or [1] * len(kernel), pads[::2], pads[1::2], strict=True
    ):
        extent = (side - 1) * spacing + 1
        start = math.ceil((before + size + after - extent) / step) * step
        amounts += [0, start + extent - before - size - after if ceil and start < before + size else 0]
    return amounts


def _for_rank(name, x):
    return getattr(functional, f"{name}{x.ndim - 2}d")


def _convolution(x, weights, bias, *, stride, pads, ceil, dilation, groups):
    x = _padded(_padded(x, pads), _overhang(x, weights.shape[2:], stride, pads, ceil, dilation))
    return _for_rank("conv", x)(x, weights, bias, stride, 0, dilation, groups)


def _depthwise_conv2d(x, weights, bias, *, multiplier, **window):
    return _convolution(x, weights.transpose(0, 1), bias, groups=x.shape[1], **window)


def _transpose_conv2d(x, weights, bias, *, stride, pads, output_padding, dilation, groups):
    """Uneven pads are cut off afterwards."""
    weights = weights.unflatten(0, (groups, -1)).transpose(1, 2).flatten(0, 1)
    even = pads[::2] == pads[1::2]
    result = functional.conv_transpose2d(
        x, weights, bias, stride, pads[::2] if even else 0, output_padding, groups, dilation
    )
    return result if even else _padded(result, [-pad for pad in pads])


def _max_pool(x, *, kernel, stride, pads, ceil, dilation):
    pool = _for_rank("max_pool", x)
    if _native_padding(kernel, pads):
        return pool(x, kernel, stride, pads[::2], dilation, ceil)
    lowest = -math.inf if x.is_floating_point() else torch.iinfo(x.dtype).min
    x = _padded(_padded(x, pads, lowest), _overhang(x, kernel, stride, pads, ceil, dilation), lowest)
    return pool(x, kernel, stride, 0, dilation)


def _avg_pool(x, *, kernel, stride, pads, ceil, count_padding):
    pool = _for_rank("avg_pool", x)
    # In 3-D, PyTorch refuses an input that is smaller than the window before it is padded.
    if _native_padding(kernel, pads) and (x.ndim == 4 or all(map(int.__ge__, x.shape[2:], kernel))):
        return pool(x, kernel, stride, pads[::2], ceil, count_padding)
    total, share = (
        pool(_padded(each, _overhang(x, kernel, stride, pads, ceil)), kernel, stride)
        for each in (_padded(x, pads), _padded(torch.ones_like(x), pads, count_padding))
    )
    return total / share


def _l2_pool2d(x, *, kernel, stride, pads, ceil, divisor):
    """lp_pool2d neither pads nor divides."""
    if divisor != "none":
        window = {"kernel": kernel, "stride": stride, "pads": pads, "ceil": ceil}
        return _avg_pool(x.square(), count_padding=divisor == "padded", **window).sqrt()
    return functional.lp_pool2d(_padded(_padded(x, pads), _overhang(x, kernel, stride, pads, ceil)), 2, kernel, stride)


def _max_unpool2d(x, indices, *, kernel, stride, pads, output_padding):
    """PyTorch uses the window only to check the size that it is given, so that comes from a transposed convolution."""
    window = {"stride": stride, "pads": pads, "output_padding": output_padding, "dilation": 1, "groups": 1}
    size = _transpose_conv2d(torch.ones(1, 1, *x.shape[2:]), torch.ones(1, 1, *kernel), None, **window).shape[2:]
    return torch.ops.aten.max_unpool2d(x.contiguous(), indices.contiguous(), size)


FUNCTIONS = {
    "conv2d": ("conv2d", _convolution),
    "conv3d": ("conv3d", _convolution),
    "depthwise_conv2d": ("conv2d", _depthwise_conv2d),
    "transpose_conv2d": ("conv_transpose2d", _transpose_conv2d),
    "max_pool2d": ("max_pool2d", _max_pool),
    "max_pool3d": ("max_pool3d", _max_pool),
    "avg_pool2d": ("avg_pool2d", _avg_pool),
    "avg_pool3d": ("avg_pool3d", _avg_pool),
    "l2_pool2d": ("lp_pool2d, avg_pool2d", _l2_pool2d),
    "max_unpool2d": ("max_unpool2d", _max_unpool2d),
}
