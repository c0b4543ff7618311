"""States an ONNX node as one of our operators, where one can stand for it."""

import math
from dataclasses import dataclass, field

import numpy as np
import onnx

_COORDINATES = ("asymmetric", "half_pixel", "align_corners")
_NEAREST = {"floor": "floor", "round_prefer_ceil": "half_up", "round_prefer_floor": "half_down"}


class InexpressibleError(Exception):
    """The node uses something that our operator lacks."""


@dataclass(frozen=True)
class Codes:
    """A quantized tensor. An output has no values."""

    values: np.ndarray | None
    scale: np.ndarray
    zero_point: np.ndarray


@dataclass(frozen=True)
class Call:
    inputs: list
    attrs: dict = field(default_factory=dict)
    out: Codes | np.dtype | None = None


def require(condition):
    if not condition:
        raise InexpressibleError


def _same(*inputs):
    return Call(list(inputs))


def _pair(*inputs):
    require(len(inputs) == 2)
    return _same(*inputs)


def _clip(x, low=None, high=None):
    low, high = -math.inf if low is None else low.item(), math.inf if high is None else high.item()
    require(low <= high)
    return Call([x], {"min": low, "max": high})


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


def _gemm(a, b, c=None, alpha=1, beta=1, transA=0, transB=0):
    require(alpha == beta == 1 and (c is None or c.ndim < 2 or len(c) == 1))
    weights = b if transB else b.T
    return Call([a.T if transA else a, weights, c if c is None else np.broadcast_to(c.ravel(), len(weights))])


def _qlinear_matmul(a, a_scale, a_zero, b, b_scale, b_zero, *out):
    require(b.ndim == 2)
    return Call([Codes(a, a_scale, a_zero), Codes(b.T, b_scale, b_zero)], out=Codes(None, *out))


def _batch_normalization(x, scale, offset, mean, variance, epsilon=1e-5, training_mode=0):
    require(not training_mode)
    return Call([x, mean, variance, scale, offset], {"epsilon": epsilon, "layout": "NCHW"})


def _lp_normalization(x, axis=-1, p=2):
    require(p == 2)
    return Call([x], {"axis": axis})


def _reduce(x, axes, keepdims=1, noop_with_empty_axes=0):
    require(axes.size or not noop_with_empty_axes)
    return Call([x], {"axes": axes.tolist() or list(range(x.ndim)), "keep_dims": bool(keepdims)})


def _resize(x, roi=None, scales=None, sizes=None, mode="nearest", nearest_mode="round_prefer_floor", **others):
    coordinates = others.pop("coordinate_transformation_mode", "half_pixel")
    axes = others.pop("axes", range(4))
    require(not others and mode != "cubic" and coordinates in _COORDINATES and nearest_mode in _NEAREST)
    shape = np.array(x.shape, np.float64)
    shape[axes] = shape[axes] * scales if sizes is None else sizes
    require(not (shape % 1).any())  # else ONNX takes coordinates from the scales, and not from the sizes
    attrs = {"to": shape[2:].astype(int).tolist(), "coordinates": coordinates, "layout": "NCHW"}
    return Call([x], attrs | ({"mode": "bilinear"} if mode == "linear" else {"nearest": _NEAREST[nearest_mode]}))


def _pad(x, pads, value=None, axes=None, mode="constant"):
    amounts = np.zeros((x.ndim, 2), int)
    amounts[slice(None) if axes is None else axes] = pads.reshape(2, -1).T
    require(mode != "wrap" and amounts.min() >= 0 and (mode != "reflect" or (x.shape > amounts.T).all()))
    return Call([x], {"pads": amounts.ravel().tolist(), "mode": mode, "value": 0 if value is None else value.item()})


def _gather(x, indices, axis=0):
    return Call([x, indices.astype(np.int32)], {"axis": axis, "negative_indices": True})


def _depth_to_space(x, blocksize, mode="DCR"):
    return Call([x], {"block": blocksize, "order": mode.lower(), "layout": "NCHW"})


def _cast(x, to, **float8_options):
    return Call([x], out=onnx.helper.tensor_dtype_to_np_dtype(to))


def _quantize_linear(x, scale, zero_point=None, **blocks):
    return Call([x], out=Codes(None, scale, zero_point))


def _dequantize_linear(x, scale, zero_point=None, **blocks):
    return Call([Codes(x, scale, zero_point)], out=scale.dtype)


def _constant_of_shape(shape, value):
    return Call([], {"shape": shape.tolist(), "value": value.item()}, value.dtype)


# For each ONNX operator: its module among the node tests, our operator, and the translation.
TRANSLATIONS = {
    **{
        name: (name.lower(), name.lower(), _same)
        for name in ("Add", "Sub", "Mul", "Div", "Equal", "Greater", "Exp", "Floor", "Relu", "Sigmoid")
    },
    "Max": ("max", "maximum", _pair),
    "Min": ("min", "minimum", _pair),
    "Clip": ("clip", "clamp", _clip),
    "Softmax": ("softmax", "softmax", lambda x, **attrs: Call([x], attrs)),
    "Conv": ("conv", "conv2d", _conv),
    "QLinearConv": ("qlinearconv", "conv2d", _qlinear_conv),
    "Gemm": ("gemm", "fully_connected", _gemm),
    "QLinearMatMul": ("qlinearmatmul", "fully_connected", _qlinear_matmul),
    "MaxPool": ("maxpool", "max_pool2d", _max_pool),
    "AveragePool": ("averagepool", "avg_pool2d", _average_pool),
    "BatchNormalization": ("batch_normalization", "batch_norm", _batch_normalization),
    "LayerNormalization": ("layernormalization", "layer_norm", lambda *inputs, **attrs: Call(list(inputs), attrs)),
    "LpNormalization": ("lpnormalization", "l2_norm", _lp_normalization),
    "ReduceMean": ("reducemean", "reduce_mean", _reduce),
    "ReduceSum": ("reducesum", "reduce_sum", _reduce),
    "Resize": ("resize", "resize", _resize),
    "Concat": ("concat", "concat", lambda *inputs, axis: Call(list(inputs), {"axis": axis})),
    "Pad": ("pad", "pad", _pad),
    "Transpose": (
        "transpose",
        "transpose",
        lambda x, perm=None: Call([x], {"permutation": perm or [*range(x.ndim)][::-1]}),
    ),
    "Gather": ("gather", "gather", _gather),
    "DepthToSpace": ("depthtospace", "depth_to_space", _depth_to_space),
    "Cast": ("cast", "cast", _cast),
    "QuantizeLinear": ("quantizelinear", "quantize", _quantize_linear),
    "DequantizeLinear": ("dequantizelinear", "dequantize", _dequantize_linear),
    "Constant": ("constant", "constant", lambda value: Call([value])),
    "ConstantOfShape": ("constantofshape", "fill", _constant_of_shape),
}
