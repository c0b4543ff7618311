"""Pooling."""

from typing import Any

from opcert.backend import Node, Unsupported
from opcert_onnxruntime.operators.row import Row, direct, qlinear
from opcert_onnxruntime.operators.windows import window


def _pool(node: Node) -> dict[str, Any]:
    kernel, pads = node.attrs["kernel"], node.attrs["pads"]
    if any(pad >= kernel[index // 2] for index, pad in enumerate(pads)):
        raise Unsupported("ONNX Runtime's pooling requires padding smaller than the kernel")
    return {**window(node, kernel), "ceil_mode": node.attrs["ceil"]}


def _average(node: Node) -> dict[str, Any]:
    return {**_pool(node), "count_include_pad": node.attrs["count_padding"]}


ROWS = {
    "max_pool2d": Row(direct("MaxPool", _pool), keeps_codes=True, channels_first=True),
    "avg_pool2d": Row(direct("AveragePool", _average), qlinear("QLinearAveragePool", _average), channels_first=True),
}
