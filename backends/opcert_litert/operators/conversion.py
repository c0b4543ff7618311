"""Conversions between types."""

import numpy as np

from opcert.backend import DTYPES, Node, Tensor, Unsupported, detours
from opcert.backend.adapters import saturates
from opcert_litert.model import F32, Model
from opcert_litert.operators.clamps import clamp
from opcert_litert.operators.row import Codes, Row
from opcert_litert.quantization import dequantize, quantize


def _cast(model: Model, node: Node, x: Tensor) -> Tensor:
    out = node.outputs[0]
    if saturates(node):
        raise Unsupported("LiteRT's CAST does not saturate")
    return model.add("CAST", x, like=out)


def _quantize(model: Model, node: Node, x: Tensor) -> Tensor:
    out = node.outputs[0]
    if out.scale is None:  # dequantized, for a pair of types that QUANTIZE lacks
        return model.cast(x, F32)
    return model.add("QUANTIZE", x, like=out)


def _dequantize(model: Model, node: Node, x: Tensor) -> Tensor:
    return model.cast(x if x.scale is None else dequantize(model, x), node.outputs[0].dtype)


def _fake_quantize(model: Model, node: Node, x: Tensor) -> Tensor:
    """FAKE_QUANT takes a real range and no scale. The converter replaces it by this pair."""
    least, most = node.attrs["codes"]
    dtype = DTYPES["QASYMM8_SIGNED" if least < 0 else "QASYMM8"]
    limits, scale, zero_point = np.iinfo(dtype.storage), float(node.attrs["scale"]), node.attrs["zero_point"]
    if least < limits.min or most > limits.max:
        raise Unsupported("LiteRT has zero points only for codes of up to 8 bits")
    model.notes.add(detours.COMPOSED)
    codes = quantize(model, x, Tensor("", x.shape, dtype, "temporary", scale, zero_point))
    if (least, most) != (limits.min, limits.max):
        codes = clamp(model, codes, (least - zero_point) * scale, (most - zero_point) * scale, codes)
    return _dequantize(model, node, codes)


ROWS = {
    "cast": Row(_cast),
    "quantize": Row(_quantize, Codes.ANY),
    "dequantize": Row(_dequantize, Codes.ANY),
    "fake_quantize": Row(_fake_quantize),
}
