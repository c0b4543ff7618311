"""Conversions between types. The step to the output's type is that of every row."""

import numpy as np

from opcert.backend import Node
from opcert.backend.adapters import saturates
from opcert_openvino.operators.row import Row, unchanged
from opcert_openvino.quantization import fake_quantize
from opcert_openvino.values import Value, convert


def _fake_quantize(node: Node, x: Value) -> Value:
    return fake_quantize(convert(x, np.float32), node.attrs["scale"], node.attrs["zero_point"], *node.attrs["codes"])


ROWS = {
    "cast": Row(unchanged, {"OpenVINO's Convert does not promise to saturate": saturates}, converts=True),
    "quantize": Row(unchanged, converts=True),
    "dequantize": Row(unchanged, converts=True),
    "fake_quantize": Row(_fake_quantize),
}
