"""Conversions between types."""

from opcert.backend import Node, Tensor, Unsupported
from opcert_litert.model import F32, Model, options
from opcert_litert.operators.row import Codes, Row
from opcert_litert.quantization import dequantize


def _cast(model: Model, node: Node, x: Tensor) -> Tensor:
    out = node.outputs[0]
    if node.attrs["saturate"] and out.dtype.kind == "integer":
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
    """FAKE_QUANT takes the real range, and finds the scale and the zero point again."""
    least, most = node.attrs["codes"]
    bits = (most - least).bit_length()
    if most - least != 2**bits - 1:
        raise Unsupported("LiteRT's FAKE_QUANT takes only a number of codes that is a power of two")
    low, high = ((code - node.attrs["zero_point"]) * node.attrs["scale"] for code in (least, most))
    if x.dtype != F32:
        raise Unsupported("LiteRT's FAKE_QUANT takes only float32")
    return model.add("FAKE_QUANT", x, how=options("FakeQuant", min=low, max=high, numBits=bits))


ROWS = {
    "cast": Row(_cast),
    "quantize": Row(_quantize, Codes.ANY),
    "dequantize": Row(_dequantize, Codes.ANY),
    "fake_quantize": Row(_fake_quantize),
}
