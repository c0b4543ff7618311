"""Conversions between types."""

import numpy as np

from opcert.backend import DTYPES, Node, Tensor, Unsupported, detours
from opcert.backend.adapters import saturates
from opcert_onnxruntime.model import Model, Value
from opcert_onnxruntime.operators.row import Row, unchanged
from opcert_onnxruntime.quantization import dequantize, quantize


def _cast(model: Model, node: Node, x: Value) -> Value:
    out = node.outputs[0].dtype
    if saturates(node):
        raise Unsupported("ONNX's Cast does not saturate to integers")
    return model.cast(x, out.storage)


def _dequantize(model: Model, node: Node, x: Value) -> Value:
    assert node.inputs[0]
    return dequantize(model, x, node.inputs[0], node.outputs[0].dtype.storage)


def _fake_quantize(model: Model, node: Node, x: Value) -> Value:
    least, most = node.attrs["codes"]
    dtype = DTYPES["QASYMM8_SIGNED" if least < 0 else "QASYMM8"]
    limits = np.iinfo(dtype.storage)
    if least < limits.min or most > limits.max:
        raise Unsupported("the adapter maps codes of up to 8 bits")
    model.detours.add(detours.COMPOSED)
    between = Tensor("", node.outputs[0].shape, dtype, "temporary", node.attrs["scale"], node.attrs["zero_point"])
    codes = quantize(model, x, between)
    if (least, most) != (limits.min, limits.max):
        codes = model.add("Clip", codes, model.constant(least, dtype.storage), model.constant(most, dtype.storage))
    return dequantize(model, codes, between, x.storage)


ROWS = {
    "cast": Row(_cast),
    "quantize": Row(unchanged),
    "dequantize": Row(unchanged, _dequantize, takes_16_bits=True),
    "fake_quantize": Row(_fake_quantize),
}
