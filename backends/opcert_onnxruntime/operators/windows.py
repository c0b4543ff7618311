"""The geometry of a sliding window, as ONNX's attributes."""

from collections.abc import Sequence
from typing import Any

from opcert.backend import Node, Tensor


def spatial_axes(node: Node) -> tuple[int, ...]:
    return tuple(axis for axis, letter in enumerate(node.attrs["layout"]) if letter in "DHW")


def spatial_size(node: Node, tensor: Tensor | None) -> list[int]:
    assert tensor
    return [tensor.shape[axis] for axis in spatial_axes(node)]


def channel_count(node: Node, tensor: Tensor | None) -> int:
    assert tensor
    return int(tensor.shape[node.attrs["layout"].index("C")])


def window(node: Node, kernel: Sequence[int]) -> dict[str, Any]:
    """ONNX lists the padding before every axis, then the padding after."""
    attrs = node.attrs
    geometry = {"kernel_shape": kernel, "strides": attrs["stride"], "pads": [*attrs["pads"][::2], *attrs["pads"][1::2]]}
    return {**geometry, "dilations": attrs["dilation"]} if "dilation" in attrs else geometry
