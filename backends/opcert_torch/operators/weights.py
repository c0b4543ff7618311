"""Operands as PyTorch's quantized convolutions and linear layers take them."""

from collections.abc import Callable
from dataclasses import replace

import torch

from opcert.backend import DTYPES, Node, Tensor
from opcert_torch.operators.row import Condition, Function, Kernel, Value, quantized
from opcert_torch.quantization import on_codes

_RECODED = "uint8 weights recoded as int8"


def packing(function: Function, when: Condition = lambda node: True, fuses_relu: bool = True) -> list[Kernel]:
    """The entries of a kernel that packs its weights. It refuses an x of int8."""

    def applies(weights: str) -> Callable[[Node], object]:
        return lambda node: [each.dtype.storage.name for each in node.tensors[:2]] == ["uint8", weights] and when(node)

    return [
        quantized(function, applies("int8"), fuses_relu=fuses_relu),
        quantized(function, applies("uint8"), fuses_relu=fuses_relu, notes=[_RECODED]),
    ]


def signed(codes: Value, tensor: Tensor) -> Value:
    """Weights of int8 with the same real values. The codes have been laid out with the output's channels first."""
    if codes.dtype == torch.uint8:
        codes = torch.bitwise_xor(codes, 128).view(torch.int8)
        tensor = replace(tensor, dtype=DTYPES["QASYMM8_SIGNED"], zero_point=tensor.zero_point - 128)
    return on_codes(codes, replace(tensor, channel_axis=0))


def real_bias(bias: Value | None) -> Value | None:
    return None if bias is None else bias.dequantize()
