"""Pooling."""

import math
from typing import Any

import numpy as np

from opcert.backend import Node, Unsupported, detours
from opcert_onnxruntime.model import Model, Value
from opcert_onnxruntime.operators.row import Row, direct, qlinear
from opcert_onnxruntime.operators.windows import channel_count, spatial_size, window


def _pool(node: Node) -> dict[str, Any]:
    kernel, pads = node.attrs["kernel"], node.attrs["pads"]
    if any(pad >= kernel[index // 2] for index, pad in enumerate(pads)):
        raise Unsupported("ONNX Runtime's pooling requires padding smaller than the kernel")
    return {**window(node, kernel), "ceil_mode": node.attrs["ceil"]}


def _average(node: Node) -> dict[str, Any]:
    return {**_pool(node), "count_include_pad": node.attrs["count_padding"]}


def _l2_pool(model: Model, node: Node, x: Value) -> Value:
    """LpPool never divides. The squares are taken in F32, as a kernel for F16 must."""
    if node.attrs["divisor"] == "none":
        return model.add("LpPool", x, p=2, **_pool(node))
    model.detours.add(detours.COMPOSED)
    wide = model.cast(x, np.float32) if x.storage == np.float16 else x
    padded = node.attrs["divisor"] == "padded"
    mean = model.add("AveragePool", model.add("Mul", wide, wide), count_include_pad=padded, **_pool(node))
    return model.cast(model.add("Sqrt", mean), x.storage)


def _max_unpool(model: Model, node: Node, x: Value, indices: Value) -> Value:
    """MaxUnpool's indices run through the whole output, so each gets the start of its plane added."""
    out = node.outputs[0]
    planes, size = (out.shape[0], channel_count(node, out)), spatial_size(node, out)
    starts = np.arange(math.prod(planes)).reshape(*planes, 1, 1) * math.prod(size)
    indices = model.add("Add", model.cast(indices, np.int64), model.constant(starts))
    geometry = window(node, node.attrs["kernel"])
    # The runtime checks the size that the pads give, even where it is told the output's.
    for axis, extra in enumerate(node.attrs["output_padding"], len(size)):
        geometry["pads"][axis] = max(geometry["pads"][axis] - extra, 0)
    return model.add("MaxUnpool", x, indices, model.constant([*planes, *size]), **geometry)


_MAX = Row(direct("MaxPool", _pool), keeps_codes=True, channels_first=True)
_AVERAGE = Row(direct("AveragePool", _average), qlinear("QLinearAveragePool", _average), channels_first=True)

ROWS = {
    "max_pool2d": _MAX,
    "max_pool3d": _MAX,
    "avg_pool2d": _AVERAGE,
    "avg_pool3d": _AVERAGE,
    "l2_pool2d": Row(_l2_pool, channels_first=True),
    "max_unpool2d": Row(_max_unpool, channels_first=True),
}
