"""Reductions, running sums and searches."""

import math
from collections.abc import Callable, Sequence

import torch

from opcert.backend import Node
from opcert.backend.adapters import shares_codes
from opcert_torch.operators.row import (
    COMPOSED,
    DEQUANTIZES,
    Call,
    Kernel,
    Refusal,
    Row,
    Value,
    also_quantized,
    keyword_out,
    quantized,
    where,
)


def _over_axes(function: Callable[..., Value], call: Call, x: Value, **keywords: object) -> Value:
    """To PyTorch, no axes means all of them, so a new one stands for none."""
    if not call.attrs["axes"]:
        return function(x.unsqueeze(0), 0, **keywords)
    return function(x, call.attrs["axes"], call.attrs["keep_dims"], **keywords)


def _count(node: Node) -> int:
    return math.prod(node.tensors[0].shape[axis] for axis in node.attrs["axes"])


def _extreme(function: Callable[..., Value]) -> Row:
    return [
        Refusal("PyTorch refuses the extreme of no elements", lambda node: not _count(node)),
        Kernel(lambda call, x: _over_axes(function, call, x, out=call.out), "out", operands="codes"),
    ]


def _integer_mean(call: Call, x: Value) -> Value:
    return _over_axes(torch.sum, call, x, out=call.out).div_(_count(call.node), rounding_mode="trunc")


def _prod(call: Call, x: Value) -> Value:
    """PyTorch takes one axis, so several are merged."""
    axes = call.attrs["axes"]
    if len(axes) == 1:
        return torch.prod(x, axes[0], call.attrs["keep_dims"], out=call.out)
    merged = x.movedim(axes, tuple(range(-len(axes), 0))).reshape(*call.out_shape, _count(call.node))
    return torch.prod(merged, -1, out=call.out)


def _gives_s64(node: Node) -> bool:
    """PyTorch's indices have no other type."""
    return node.outputs[-1].dtype.name == "S64"


def _arg(function: Callable[..., Value]) -> Row:
    def native(call: Call, x: Value) -> Value:
        return function(x, call.attrs["axis"], call.attrs["keep_dims"], out=call.out)

    def converted(call: Call, x: Value) -> Value:
        axis, last = call.attrs["axis"], call.attrs["last"]
        index = x.shape[axis] - 1 - native(call, x.flip(axis)) if last else native(call, x)
        return index if _gives_s64(call.node) else index.int()

    return [
        Kernel(native, "out", lambda node: _gives_s64(node) and not node.attrs["last"], "codes", probe=function),
        Kernel(converted, operands="codes", notes=COMPOSED, probe=function),
    ]


def _turned_cumsum(call: Call, x: Value) -> Value:
    """PyTorch's is inclusive and runs forwards."""
    axis = call.attrs["axis"]
    x = x.flip(axis) if call.attrs["reverse"] else x
    if call.attrs["exclusive"] and (length := x.shape[axis]):
        x = torch.cat([torch.zeros_like(x.narrow(axis, 0, 1)), x.narrow(axis, 0, length - 1)], axis)
    sums = torch.cumsum(x, axis, dtype=x.dtype)
    return sums.flip(axis) if call.attrs["reverse"] else sums


def _top_k(call: Call, x: Value) -> Sequence[Value]:
    outs = {"out": tuple(call.outs)} if call.outs else {}
    values, indices = torch.topk(x, call.attrs["k"], call.attrs["axis"], call.attrs["largest"], **outs)
    return values, indices if _gives_s64(call.node) else indices.int()


def _reduces_last_axes(node: Node) -> bool:
    rank, axes = len(node.tensors[0].shape), node.attrs["axes"]
    return bool(axes) and all(axis % rank >= rank - len(axes) for axis in axes)


def _mean(call: Call, x: Value) -> Value:
    return _over_axes(torch.mean, call, x, **keyword_out(call))


ROWS: dict[str, Row] = {
    "arg_max": _arg(torch.argmax),
    "arg_min": _arg(torch.argmin),
    "cumsum": [
        Kernel(
            lambda call, x: torch.cumsum(x, call.attrs["axis"], out=call.out),
            "in_place",
            where(exclusive=False, reverse=False),
        ),
        Kernel(_turned_cumsum, notes=COMPOSED),
    ],
    "reduce_max": _extreme(torch.amax),
    "reduce_min": _extreme(torch.amin),
    "reduce_mean": [
        quantized(_mean, lambda node: shares_codes(node) and _reduces_last_axes(node)),
        quantized(_mean, shares_codes, notes=DEQUANTIZES),
        Kernel(_integer_mean, "out", lambda node: node.outputs[0].dtype.kind == "integer", notes=COMPOSED),
        Kernel(_mean, "out"),
    ],
    "reduce_prod": [Kernel(_prod, "out")],
    "reduce_sum": [Kernel(lambda call, x: _over_axes(torch.sum, call, x, out=call.out), "out")],
    "reduce_sum_square": [
        Kernel(lambda call, x: _over_axes(torch.sum, call, x.square(), out=call.out), "out", notes=COMPOSED)
    ],
    "top_k": [
        *also_quantized(Kernel(_top_k, "out", _gives_s64, "codes")),
        *also_quantized(Kernel(_top_k, operands="codes", notes=COMPOSED)),
    ],
}
