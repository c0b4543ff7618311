"""Activations and softmax."""

import math
from collections.abc import Callable
from typing import Any

import torch

from opcert.backend import Node
from opcert.backend.adapters import shares_codes
from opcert_torch.operators.row import (
    COMPOSED,
    DEQUANTIZES,
    EVERY_DEVICE,
    Call,
    Condition,
    Function,
    Kernel,
    Row,
    Value,
    also_quantized,
    direct,
    held,
    keyword_out,
    quantized,
    where,
)

_aten, _quantized = torch.ops.aten, torch.ops.quantized


def _clamp(call: Call, x: Value) -> Value:
    return torch.clamp(x, held(call.attrs["min"], x), held(call.attrs["max"], x), out=call.out)


def _form(call: Call) -> str:
    return "tanh" if call.attrs["approximate"] else "none"


def _gelu(call: Call, x: Value) -> Value:
    return torch.nn.functional.gelu(x, approximate=_form(call), **keyword_out(call))


def _linear(call: Call, x: Value) -> Value:
    return torch.add(x.new_tensor(call.attrs["beta"]), x, alpha=call.attrs["alpha"], out=call.out)


def _is_native_hard_sigmoid(node: Node) -> bool:
    return math.isclose(node.attrs["alpha"], 1 / 6, rel_tol=1e-7) and node.attrs["beta"] == 0.5


def _spans(least: float, most: float) -> Condition:
    """Whether the output's 256 codes stand for this range, which some quantized kernels insist on."""

    def condition(node: Node) -> bool:
        out, step = node.outputs[0], (most - least) / 256
        lowest = -128 if out.dtype.storage.kind == "i" else 0
        return (out.scale, out.zero_point) == (step, lowest - least / step)

    return condition


def _overwriting(function: Function, **fields: Any) -> Kernel:
    """A quantized function that works in its input's memory, and keeps its scale and zero point."""

    def applies(node: Node) -> bool:
        return shares_codes(node) and node.outputs[0].alias == node.tensors[0].name

    return quantized(function, applies, result="in_place", **fields)


def _along_axis(function: Callable[..., Value]) -> Row:
    def scaled(call: Call, x: Value) -> Value:
        return function(x * call.attrs["beta"], call.attrs["axis"], out=call.out)

    return [direct(function, "axis", when=where(beta=1)), Kernel(scaled, "out", notes=COMPOSED)]


ROWS: dict[str, Row] = {
    "clamp": [
        _overwriting(lambda call, x: _aten.hardtanh_(x, call.attrs["min"], call.attrs["max"])),
        *also_quantized(Kernel(_clamp, "in_place")),
    ],
    "elu": [
        quantized(lambda call, x: _quantized.elu(x, *call.out_parameters, call.attrs["alpha"])),
        direct(_aten.elu, "alpha"),
    ],
    "gelu": [
        _overwriting(lambda call, x: _aten.gelu_(x, approximate=_form(call))),
        *also_quantized(Kernel(_gelu, "in_place"), EVERY_DEVICE),
    ],
    "hard_sigmoid": [
        quantized(
            lambda call, x: _aten.hardsigmoid(x), lambda node: _is_native_hard_sigmoid(node) and _spans(0, 1)(node)
        ),
        direct(_aten.hardsigmoid, when=_is_native_hard_sigmoid),
        Kernel(lambda call, x: _linear(call, x).clamp_(0, 1), "in_place", notes=COMPOSED),
    ],
    "hard_swish": [quantized(lambda call, x: _quantized.hardswish(x, *call.out_parameters)), direct(_aten.hardswish)],
    "leaky_relu": [
        _overwriting(lambda call, x: _aten.leaky_relu_(x, call.attrs["alpha"])),
        quantized(lambda call, x: _quantized.leaky_relu(x, call.attrs["alpha"], False, *call.out_parameters)),
        direct(_aten.leaky_relu, "alpha"),
    ],
    "linear": [Kernel(_linear, "in_place")],
    "log_softmax": _along_axis(torch.log_softmax),
    "relu": [
        _overwriting(lambda call, x: x.relu_(), devices=EVERY_DEVICE),
        quantized(lambda call, x: torch.relu(x), shares_codes, devices=EVERY_DEVICE),
        # torch.relu has no `out`, and is defined as this call.
        Kernel(lambda call, x: torch.clamp_min(x, 0, out=call.out), "in_place"),
    ],
    "sigmoid": [quantized(lambda call, x: _quantized.sigmoid(x, *call.out_parameters)), direct(torch.sigmoid)],
    "silu": [direct(_aten.silu)],
    "softmax": [
        quantized(
            lambda call, x: _quantized.softmax(x, call.attrs["axis"], *call.out_parameters),
            where(beta=1),
            notes=DEQUANTIZES,
        ),
        *_along_axis(torch.softmax),
    ],
    "softplus": [direct(_aten.softplus)],
    "tanh": [quantized(lambda call, x: torch.tanh(x), _spans(-1, 1)), direct(torch.tanh)],
}
