"""Convolution and pooling."""

import math

from onnx_translations import Call, Codes, require


def _window(x, kernel_shape, strides=(1, 1), pads=(0,) * 4, dilations=(1, 1), ceil_mode=0, auto_pad="NOTSET"):
    require(x.ndim == 4)
    pads = [pads[0], pads[2], pads[1], pads[3]]
    if auto_pad.startswith("SAME"):
        pads = []
        for size, side, step, spacing in zip(x.shape[2:], kernel_shape, strides, dilations, strict=True):
            total = (math.ceil(size / step) - 1) * step + (side - 1) * spacing + 1 - size
            pads += sorted([total // 2, total - total // 2], reverse=auto_pad == "SAME_LOWER")
    return {
        "stride": list(strides),
        "pads": pads,
        "dilation": list(dilations),
        "ceil": bool(ceil_mode),
        "layout": "NCHW",
    }


def _conv(x, weights, bias=None, **window):
    return Call([x, weights, bias], _window(x, **window))


def _qlinear_conv(*operands):
    x, weights, out = Codes(*operands[:3]), Codes(*operands[3:6]), Codes(None, *operands[6:])
    return Call([x, weights], {"layout": "NCHW"}, out)


def _max_pool(x, storage_order=0, **window):
    return Call([x], {"kernel": window["kernel_shape"], **_window(x, **window)})


def _average_pool(x, count_include_pad=0, **window):
    attrs = _max_pool(x, **window).attrs
    require(attrs.pop("dilation") == [1, 1])
    return Call([x], {**attrs, "count_padding": bool(count_include_pad)})


TRANSLATIONS = {
    "conv2d": {"Conv": _conv, "QLinearConv": _qlinear_conv},
    "max_pool2d": {"MaxPool": _max_pool},
    "avg_pool2d": {"AveragePool": _average_pool},
}
