"""Arithmetic, logic and unary functions."""

from collections.abc import Callable

import torch
from torch.nn import functional

from opcert.backend import Node
from opcert.backend.adapters import saturates
from opcert_torch.operators.row import (
    COMPOSED,
    DEQUANTIZES,
    Call,
    Kernel,
    Refusal,
    Row,
    Value,
    direct,
    quantized,
    where,
)

_SAME_NAME = """
    pow logical_and logical_or logical_not bitwise_and bitwise_or bitwise_xor bitwise_not
    abs ceil cos erf exp floor log neg reciprocal rsqrt sign sin sqrt square
"""
_COMPARISONS = {
    "equal": torch.eq,
    "not_equal": torch.ne,
    "greater": torch.gt,
    "greater_equal": torch.ge,
    "less": torch.lt,
    "less_equal": torch.le,
}


def _on_integers(node: Node) -> bool:
    return node.outputs[0].dtype.kind == "integer"


def _arithmetic(function: Callable[..., Value]) -> Row:
    """PyTorch computes in the type of the operands, so a wider result needs wider operands."""
    return [
        Refusal(
            "PyTorch has no saturating integer arithmetic",
            saturates,
        ),
        Kernel(
            lambda call, a, b: function(a.to(call.out.dtype), b.to(call.out.dtype), out=call.out),
            "in_place",
            lambda node: _on_integers(node) and node.tensors[0].dtype != node.outputs[0].dtype,
            notes=COMPOSED,
        ),
        direct(function),
    ]


def _quantized_arithmetic(name: str) -> Kernel:
    def function(call: Call, a: Value, b: Value) -> Value:
        kernel = getattr(torch.ops.quantized, f"{name}_relu" if call.attrs["activation"] == "relu" else name)
        result: Value = kernel.out(a, b, call.out)
        return result

    return quantized(function, result="in_place", fuses_relu=True)


def _div(call: Call, a: Value, b: Value) -> Value:
    return torch.div(a, b, rounding_mode=None if a.is_floating_point() else "trunc", out=call.out)


def _slope_axes(node: Node) -> list[int]:
    """The axes of the output along which the slope changes."""
    a, b, _ = node.tensors
    return [axis for axis, size in enumerate(b.shape, len(a.shape) - len(b.shape)) if size != 1]


def _has_channel_slopes(node: Node) -> bool:
    return node.tensors[0].shape == node.outputs[0].shape and len(_slope_axes(node)) < 2


def _prelu(call: Call, a: Value, b: Value) -> Value:
    """PyTorch takes one slope, or one for each place along the second axis."""
    axis = (*_slope_axes(call.node), 0)[0]
    swap = (1, axis + 1) if a.ndim else (0, 0)
    x = a.unsqueeze(0).transpose(*swap)
    if a.is_quantized:
        result: Value = torch.ops.quantized.prelu(x, b.reshape(-1), *call.out_parameters)
    else:
        result = functional.prelu(x, b.reshape(-1))
    return result.transpose(*swap).squeeze(0)


def _prelu_by_element(call: Call, a: Value, b: Value) -> Value:
    """Every element becomes a channel."""
    a, b = torch.broadcast_tensors(a, b)
    return functional.prelu(a.reshape(1, -1), b.reshape(-1)).reshape(a.shape)


ROWS: dict[str, Row] = {
    **{name: [direct(getattr(torch, name))] for name in _SAME_NAME.split()},
    **{
        name: [
            direct(function, operands="quantized", result="out", devices=["cpu"], notes=DEQUANTIZES),
            direct(function, operands="codes"),
        ]
        for name, function in _COMPARISONS.items()
    },
    "add": [_quantized_arithmetic("add"), *_arithmetic(torch.add)],
    "sub": _arithmetic(torch.sub),
    "mul": [_quantized_arithmetic("mul"), *_arithmetic(torch.mul)],
    "div": [Kernel(_div, "in_place")],
    "floor_div": [direct(torch.floor_divide)],
    "maximum": [direct(torch.maximum, operands="codes")],
    "minimum": [direct(torch.minimum, operands="codes")],
    "prelu": [
        quantized(_prelu, _has_channel_slopes),
        Kernel(_prelu, when=_has_channel_slopes),
        Kernel(_prelu_by_element, notes=COMPOSED),
    ],
    "round": [Refusal("PyTorch rounds ties to even only", where(ties_away=True)), direct(torch.round)],
    "select": [direct(torch.where, operands="codes")],
    "squared_difference": [
        Kernel(lambda call, a, b: torch.sub(a, b, out=call.out).square_(), "in_place", notes=COMPOSED)
    ],
}
