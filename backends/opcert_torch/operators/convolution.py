"""Convolutions."""

from collections.abc import Sequence
from dataclasses import replace

import torch
from torch.nn import functional

from opcert.backend import Node
from opcert_torch.operators.row import COMPOSED, Call, Condition, Kernel, Row, Value
from opcert_torch.operators.weights import packing, real_bias, signed
from opcert_torch.operators.windows import is_even, padded, with_overhang


def _pads(node: Node) -> list[int]:
    """There is no ceil mode, but an overhang is zero as padding is."""
    return with_overhang(node, node.tensors[1].shape[2:])


def _pads_itself(node: Node) -> bool:
    return (pads := _pads(node))[::2] == pads[1::2]


def _convolve(call: Call, x: Value, weights: Value, bias: Value | None) -> Value:
    node, name = call.node, f"conv{x.ndim - 2}d"
    x, padding = (x, _pads(node)[::2]) if _pads_itself(node) else (padded(x, _pads(node)), [0] * (x.ndim - 2))
    weights = weights.int_repr() if x.is_quantized else weights
    weights, groups = (
        (weights, call.attrs["groups"]) if "groups" in call.attrs else (weights.transpose(0, 1), x.shape[1])
    )
    geometry = call.attrs["stride"], padding, call.attrs["dilation"], groups
    if not x.is_quantized:
        return getattr(functional, name)(x, weights, bias, *geometry)
    pack = getattr(torch.ops.quantized, f"{name}_prepack")
    kernel = getattr(torch.ops.quantized, f"{name}_relu" if call.attrs["activation"] == "relu" else name)
    return kernel(x, pack(signed(weights, node.tensors[1]), real_bias(bias), *geometry), *call.out_parameters)


def _transposed(call: Call, x: Value, weights: Value, bias: Value | None) -> Value:
    """PyTorch wants weights as [channels, filters / groups, height, width]. Uneven pads are cut off afterwards."""
    stride, pads, extra, dilation, groups = (
        call.attrs[name] for name in ("stride", "pads", "output_padding", "dilation", "groups")
    )
    weights = (
        (weights.int_repr() if x.is_quantized else weights).unflatten(0, (groups, -1)).transpose(1, 2).flatten(0, 1)
    )
    padding, cut = (pads[::2], [0] * 4) if is_even(call.node) else ([0, 0], pads)
    if x.is_quantized:
        packed = torch.ops.quantized.conv_transpose2d_prepack(
            signed(weights, call.node.tensors[1]), real_bias(bias), stride, padding, extra, dilation, groups
        )
        result: Value = torch.ops.quantized.conv_transpose2d(x, packed, *call.out_parameters)
    else:
        result = functional.conv_transpose2d(x, weights, bias, stride, padding, extra, groups, dilation)
    return result[..., cut[0] : result.shape[2] - cut[1], cut[2] : result.shape[3] - cut[3]]


def _noting_pads(entries: Sequence[Kernel], native: Condition) -> Row:
    """Each kernel where it pads by itself, and then with a note."""

    def both(kernel: Kernel) -> list[Kernel]:
        return [
            replace(kernel, when=lambda node: kernel.when(node) and native(node)),
            replace(kernel, notes=[*kernel.notes, *COMPOSED]),
        ]

    return [each for kernel in entries for each in both(kernel)]


def _is_per_tensor(node: Node) -> bool:
    """PyTorch refuses to pack a transposed convolution's weights with a scale for each channel."""
    return not node.tensors[1].dtype.per_channel


ROWS: dict[str, Row] = {
    **dict.fromkeys(
        ["conv2d", "conv3d", "depthwise_conv2d"], _noting_pads([*packing(_convolve), Kernel(_convolve)], _pads_itself)
    ),
    "transpose_conv2d": _noting_pads(
        [*packing(_transposed, _is_per_tensor, fuses_relu=False), Kernel(_transposed)], is_even
    ),
}
