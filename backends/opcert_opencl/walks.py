"""Ways through a tensor's elements, by strides of either sign or zero. See kernels/library/walks.cl."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import prod

from opcert.backend import Shape, Tensor
from opcert_opencl.operator import MAX_RANK, Operand


@dataclass(frozen=True, slots=True)
class Walk:
    """Strides count elements in row-major order, whatever gaps the tensor has."""

    sizes: Shape
    strides: tuple[int, ...]
    start: int = 0

    @classmethod
    def over(cls, shape: Shape) -> "Walk":
        """Every element in order. The shape may be any with the tensor's number of elements."""
        return cls(shape, tuple(prod(shape[axis + 1 :]) for axis in range(len(shape))))

    def along(self, axes: Iterable[int]) -> "Walk":
        """Reorders the axes. One that is left out stays at its first position."""
        order = list(axes)
        return Walk(tuple(self.sizes[axis] for axis in order), tuple(self.strides[axis] for axis in order), self.start)

    def taking(self, axis: int, positions: range) -> "Walk":
        sizes, strides = list(self.sizes), list(self.strides)
        # A step that is never taken may be too large for a kernel's int.
        sizes[axis], strides[axis] = len(positions), strides[axis] * positions.step * (len(positions) > 1)
        return Walk(tuple(sizes), tuple(strides), self.start + positions.start * self.strides[axis])

    def repeating(self, axis: int, sizes: Shape, replaced: int = 0) -> "Walk":
        """With new axes that stand still, in the place of so many old ones."""
        before, after = slice(axis), slice(axis + replaced, None)
        strides = (*self.strides[before], *[0] * len(sizes), *self.strides[after])
        return Walk((*self.sizes[before], *sizes, *self.sizes[after]), strides, self.start)

    @property
    def lanes(self) -> tuple[int, ...]:
        return *self.strides, *[0] * (MAX_RANK + 1 - len(self.strides)), self.start


def in_rows(tensor: Tensor) -> Operand:
    """The tensor as a matrix. Gaps come only after rows, so one stride serves all of the axes before the last."""
    rank = len(tensor.shape)
    return Operand(tensor, [axis if axis >= 0 else None for axis in (rank - 2, rank - 1)])


def width(tensor: Tensor) -> int:
    return prod(tensor.shape[-1:])
