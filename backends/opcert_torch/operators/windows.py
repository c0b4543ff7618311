"""Padding around a sliding window."""

from collections.abc import Sequence

import torch

from opcert.backend import Node
from opcert_torch.operators.row import Value


def is_even(node: Node) -> bool:
    """PyTorch's windows pad both sides of an axis alike."""
    return bool(node.attrs["pads"][::2] == node.attrs["pads"][1::2])


def padded(x: Value, pads: Sequence[int], value: float = 0) -> Value:
    """Our amounts for the last axes. PyTorch lists the axes from the last."""
    if not any(pads):
        return x
    if x.is_quantized and x.ndim == 5:  # it refuses to fill a quantized NDHWC tensor
        x = x.contiguous()
    return torch.constant_pad_nd(x, innermost_first(pads), value)


def innermost_first(pads: Sequence[int]) -> list[int]:
    return [amount for axis in reversed(range(0, len(pads), 2)) for amount in pads[axis : axis + 2]]


def with_overhang(node: Node, kernel: Sequence[int]) -> list[int]:
    """The node's pads, with those after each axis grown to hold the last window of `ceil`."""
    assert node.inputs[0]
    pads, sizes, counts = list(node.attrs["pads"]), node.inputs[0].shape[2:], node.outputs[0].shape[2:]
    for axis, dilation in enumerate(node.attrs.get("dilation", [1] * len(kernel))):
        reach = (counts[axis] - 1) * node.attrs["stride"][axis] + (kernel[axis] - 1) * dilation + 1
        pads[2 * axis + 1] = max(pads[2 * axis + 1], reach - pads[2 * axis] - sizes[axis])
    return pads
