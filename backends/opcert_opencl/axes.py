"""Ways to lay a tensor's axes on the lanes of the coordinates."""

from collections.abc import Sequence

from opcert.backend import Node, Shape, Tensor
from opcert_opencl.operator import MAX_RANK, Axes, Operand, require


def plain(tensor: Tensor) -> Operand:
    return Operand(tensor, range(len(tensor.shape)))


def broadcast(tensor: Tensor, rank: int) -> Operand:
    missing = [None] * (rank - len(tensor.shape))
    return Operand(tensor, [*missing, *(None if size == 1 else axis for axis, size in enumerate(tensor.shape))])


def along(tensor: Tensor, lane: int) -> Operand:
    """A vector that runs along one lane."""
    return Operand(tensor, [*[None] * lane, 0])


def with_free_lane(tensor: Tensor, axes: Axes, free: int) -> Operand:
    return Operand(tensor, [*axes, *[None] * (MAX_RANK - len(axes)), free])


def normalized(axis: int, tensor: Tensor) -> int:
    rank = len(tensor.shape)
    require(-rank <= axis < rank, f"axis {axis} is out of range for rank {rank}")
    return axis % rank


def sizes(operand: Operand) -> Shape:
    return tuple(1 if axis is None else operand.tensor.shape[axis] for axis in operand.axes)


def is_nchw(node: Node) -> bool:
    """Also true of NCDHW."""
    return bool(node.attrs["layout"].startswith("NC"))


def as_nhwc(node: Node, tensor: Tensor) -> Operand:
    require(len(tensor.shape) == 4, f"{tensor.name} has rank {len(tensor.shape)}, not 4")
    return Operand(tensor, (0, 2, 3, 1) if is_nchw(node) else (0, 1, 2, 3))


def in_layout(node: Node, images: int, size: Sequence[int], channels: int) -> Shape:
    return (images, channels, *size) if is_nchw(node) else (images, *size, channels)


def padded_shape(shape: Shape) -> Shape:
    """The shape with a size for every lane that `unravel` reads."""
    return shape + (1,) * (MAX_RANK - len(shape))
