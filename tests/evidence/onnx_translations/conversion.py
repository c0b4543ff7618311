"""Conversions."""

import onnx

from onnx_translations import Call, Codes


def _cast(x, to, **float8_options):
    return Call([x], out=onnx.helper.tensor_dtype_to_np_dtype(to))


def _quantize_linear(x, scale, zero_point=None, **blocks):
    return Call([x], out=Codes(None, scale, zero_point))


def _dequantize_linear(x, scale, zero_point=None, **blocks):
    return Call([Codes(x, scale, zero_point)], out=scale.dtype)


TRANSLATIONS = {
    "cast": {"Cast": _cast},
    "quantize": {"QuantizeLinear": _quantize_linear},
    "dequantize": {"DequantizeLinear": _dequantize_linear},
}
