"""The geometry of a sliding window."""

from collections.abc import Sequence

from opcert.backend import Node, Tensor


def spatial_axes(node: Node) -> list[int]:
    return [axis for axis, letter in enumerate(node.attrs["layout"]) if letter in "DHW"]


def spatial_size(node: Node, tensor: Tensor | None) -> list[int]:
    assert tensor
    return [tensor.shape[axis] for axis in spatial_axes(node)]


def sides(amounts: Sequence[int]) -> tuple[list[int], list[int]]:
    """The amounts before each axis, and those after."""
    return list(amounts[::2]), list(amounts[1::2])


def pads_with_overhang(node: Node, kernel: Sequence[int]) -> tuple[list[int], list[int]]:
    """The pads that give the node's windows without a ceil mode."""
    before, after = sides(node.attrs["pads"])
    if node.attrs["ceil"]:
        sizes, counts = spatial_size(node, node.inputs[0]), spatial_size(node, node.outputs[0])
        dilations = node.attrs.get("dilation", [1] * len(kernel))
        for axis, stride in enumerate(node.attrs["stride"]):
            reach = (counts[axis] - 1) * stride + (kernel[axis] - 1) * dilations[axis] + 1
            after[axis] = max(after[axis], reach - before[axis] - sizes[axis])
    return before, after
