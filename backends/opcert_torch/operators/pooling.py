"""Pools."""

import math
from collections.abc import Callable

import torch
from torch.nn import functional

from opcert.backend import Node, detours
from opcert_torch.operators.row import COMPOSED, Call, Kernel, Refusal, Row, Value, also_quantized, held, keyword_out
from opcert_torch.operators.windows import is_even, padded, with_overhang


def _pads_itself(node: Node) -> bool:
    """PyTorch's pools pad by at most half a window. Its 3-D average wants a whole window inside the input too."""
    kernel, sizes = node.attrs["kernel"], node.tensors[0].shape[2:]
    if node.op == "avg_pool3d" and any(size < side for size, side in zip(sizes, kernel, strict=True)):
        return False
    return is_even(node) and all(2 * pad <= side for pad, side in zip(node.attrs["pads"][::2], kernel, strict=True))


def _for_rank(name: str, x: Value) -> Callable[..., Value]:
    function: Callable[..., Value] = getattr(functional, f"{name}{x.ndim - 2}d")
    return function


def _max_pool(call: Call, x: Value) -> Value:
    kernel, stride, pads, dilation, ceil = (
        call.attrs[name] for name in ("kernel", "stride", "pads", "dilation", "ceil")
    )
    if _pads_itself(call.node):
        return _for_rank("max_pool", x)(x, kernel, stride, pads[::2], dilation, ceil)
    lowest = -256 * x.q_scale() if x.is_quantized else held(-math.inf, x)  # some releases wrap an infinity
    x = padded(x, with_overhang(call.node, kernel), lowest)
    return _for_rank("max_pool", x)(x, kernel, stride, 0, dilation)


def _average(call: Call, x: Value, count_padding: bool, **keywords: object) -> Value:
    """Beyond explicit padding, `ceil` may add a window that we do not have."""
    kernel, stride, pads, ceil = (call.attrs[name] for name in ("kernel", "stride", "pads", "ceil"))
    if _pads_itself(call.node):
        return _for_rank("avg_pool", x)(x, kernel, stride, pads[::2], ceil, count_padding, **keywords)
    result = _for_rank("avg_pool", x)(padded(x, pads), kernel, stride, 0, ceil)
    return result[tuple(map(slice, call.out_shape))]


def _avg_pool(call: Call, x: Value) -> Value:
    return _average(call, x, call.attrs["count_padding"], **keyword_out(call))


def _l2_pool(call: Call, x: Value) -> Value:
    kernel = call.attrs["kernel"]
    return functional.lp_pool2d(padded(x, with_overhang(call.node, kernel)), 2, kernel, call.attrs["stride"])


def _root_mean_square(call: Call, x: Value) -> Value:
    """lp_pool2d does not divide. Squares are taken in F32, where those of F16 do not overflow."""
    return _average(call, x.float().square(), call.attrs["divisor"] == "padded").sqrt().to(x.dtype)


def _max_unpool(call: Call, x: Value, indices: Value) -> Value:
    """The function in torch.nn uses the window only to check the size, and has no uneven pads."""
    result: Value = torch.ops.aten.max_unpool2d(x, indices.long(), call.out_shape[2:])
    return result


def _max_row(probe: Callable[[Value], object]) -> Row:
    return [
        *also_quantized(Kernel(_max_pool, when=_pads_itself, operands="codes", probe=probe)),
        *also_quantized(Kernel(_max_pool, operands="codes", notes=COMPOSED, probe=probe)),
    ]


def _uncounted_padding(counted: Callable[[Node], object]) -> Refusal:
    return Refusal(
        "PyTorch leaves padding out of a mean only if it is even and at most half a window",
        lambda node: not (_pads_itself(node) or counted(node) or not any(node.attrs["pads"])),
    )


def _avg_row(probe: Callable[[Value], object]) -> Row:
    return [
        _uncounted_padding(lambda node: node.attrs["count_padding"]),
        *also_quantized(Kernel(_avg_pool, "out", _pads_itself, probe=probe)),
        *also_quantized(Kernel(_avg_pool, notes=COMPOSED, probe=probe)),
    ]


def _sums_squares(node: Node) -> bool:
    return bool(node.attrs["divisor"] == "none")


ROWS: dict[str, Row] = {
    "max_pool2d": _max_row(lambda x: functional.max_pool2d(x, 1)),
    "max_pool3d": _max_row(lambda x: functional.max_pool3d(x, 1)),
    "avg_pool2d": _avg_row(lambda x: functional.avg_pool2d(x, 1)),
    "avg_pool3d": _avg_row(lambda x: functional.avg_pool3d(x, 1)),
    "l2_pool2d": [
        Kernel(_l2_pool, when=lambda node: _sums_squares(node) and not any(with_overhang(node, node.attrs["kernel"]))),
        Kernel(_l2_pool, when=_sums_squares, notes=COMPOSED),
        _uncounted_padding(lambda node: node.attrs["divisor"] == "padded"),
        Kernel(_root_mean_square, when=lambda node: node.types == "F16", notes=[*COMPOSED, detours.WIDENED]),
        Kernel(_root_mean_square, when=lambda node: node.types == "BF16", notes=[*COMPOSED, detours.WIDENED_BF16]),
        Kernel(_root_mean_square, notes=COMPOSED),
    ],
    "max_unpool2d": [Kernel(_max_unpool, probe=lambda x: functional.max_unpool2d(x, torch.zeros_like(x).long(), 1))],
}
