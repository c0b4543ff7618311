"""Casts, quantizing and dequantizing."""

import torch

from opcert.backend import Node
from opcert.backend.adapters import saturates
from opcert_torch.memory import element_type
from opcert_torch.operators.row import COMPOSED, EVERY_DEVICE, Call, Kernel, Refusal, Row, Value, quantized
from opcert_torch.quantization import quantize


def _has_f32(node: Node) -> bool:
    """PyTorch converts between codes and F32 alone."""
    return any(each.dtype.name == "F32" for each in node.tensors)


def _quantize(call: Call, x: Value) -> Value:
    return quantize(x.dequantize() if x.is_quantized else x.float(), call.node.outputs[0])


def _dequantize(call: Call, x: Value) -> Value:
    return x.dequantize().to(element_type(call.node.outputs[0]))


def _fake_quantize(call: Call, x: Value) -> Value:
    return torch.fake_quantize_per_tensor_affine(x, call.attrs["scale"], call.attrs["zero_point"], *call.attrs["codes"])


ROWS: dict[str, Row] = {
    "cast": [Refusal("PyTorch has no saturating cast", saturates), Kernel(lambda call, x: call.out.copy_(x), "out")],
    **{
        name: [
            quantized(function, _has_f32, devices=EVERY_DEVICE),
            quantized(function, devices=EVERY_DEVICE, notes=COMPOSED),
        ]
        for name, function in {"quantize": _quantize, "dequantize": _dequantize}.items()
    },
    "fake_quantize": [Kernel(_fake_quantize)],
}
