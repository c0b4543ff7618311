"""Convolution and pooling."""

import math
from functools import partial

from onnx_translations import Call, Codes, require


def _window(axes, x, kernel_shape, strides=None, pads=None, dilations=None, ceil_mode=0, auto_pad="NOTSET"):
    require(x.ndim == axes + 2)
    strides, pads, dilations = strides or [1] * axes, pads or [0] * 2 * axes, dilations or [1] * axes
    pads = [pads[side + axis] for axis in range(axes) for side in (0, axes)]
    if auto_pad.startswith("SAME"):
        pads = []
        for size, side, step, spacing in zip(x.shape[2:], kernel_shape, strides, dilations, strict=True):
            total = (math.ceil(size / step) - 1) * step + (side - 1) * spacing + 1 - size
            pads += sorted([total // 2, total - total // 2], reverse=auto_pad == "SAME_LOWER")
    layout = "NC" + "DHW"[-axes:]
    return {"stride": strides, "pads": pads, "dilation": dilations, "ceil": bool(ceil_mode), "layout": layout}


def _conv(x, weights, bias=None, **window):
    return Call([x, weights, bias], _window(2, x, **window))


def _qlinear_conv(*operands):
    x, weights, out = Codes(*operands[:3]), Codes(*operands[3:6]), Codes(None, *operands[6:])
    return Call([x, weights], {"layout": "NCHW"}, out)


def _conv_transpose(x, weights, group=1, output_padding=(0, 0), output_shape=None, **window):
    require(output_shape is None and "auto_pad" not in window)
    attrs = _window(2, x, **{"kernel_shape": weights.shape[2:], **window})
    del attrs["ceil"]
    by_group = weights.reshape(group, -1, *weights.shape[1:]).swapaxes(1, 2)
    weights = by_group.reshape(-1, *by_group.shape[2:])
    return Call([x, weights], {**attrs, "groups": group, "output_padding": list(output_padding)})


def _max_pool(axes, x, storage_order=0, **window):
    return Call([x], {"kernel": window["kernel_shape"], **_window(axes, x, **window)})


def _undilated(axes, x, **window):
    attrs = _max_pool(axes, x, **window).attrs
    require(set(attrs.pop("dilation")) == {1})
    return attrs


def _average_pool(axes, x, count_include_pad=0, **window):
    return Call([x], {**_undilated(axes, x, **window), "count_padding": bool(count_include_pad)})


def _lp_pool(x, p=2, **window):
    require(p == 2)
    return Call([x], {**_undilated(2, x, **window), "divisor": "none"})


def _max_unpool(x, indices, output_shape=None, *, kernel_shape, strides):
    """In a single plane, ONNX's indices are ours."""
    require(output_shape is None and x.shape[:-2] == (1, 1))
    return Call([x, indices], {"kernel": kernel_shape, "stride": strides, "layout": "NCHW"})


TRANSLATIONS = {
    "conv2d": {"Conv": _conv, "QLinearConv": _qlinear_conv},
    "transpose_conv2d": {"ConvTranspose": _conv_transpose},
    "max_pool2d": {"MaxPool": partial(_max_pool, 2)},
    "max_pool3d": {"MaxPool": partial(_max_pool, 3)},
    "avg_pool2d": {"AveragePool": partial(_average_pool, 2)},
    "avg_pool3d": {"AveragePool": partial(_average_pool, 3)},
    "l2_pool2d": {"LpPool": _lp_pool},
    "max_unpool2d": {"MaxUnpool": _max_unpool},
}
