"""A sliding window's geometry. LiteRT's operators know only SAME and VALID padding."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ai_edge_litert.schema_py_generated import Padding

from opcert.backend import Node, Tensor, detours
from opcert_litert.model import Model, shaped
from opcert_litert.operators.clamps import fused
from opcert_litert.quantization import scalar


@dataclass(frozen=True)
class Span:
    """One spatial axis: `count` windows of `extent` elements, of which the first starts `before` the input does."""

    size: int
    count: int
    extent: int
    stride: int
    before: int

    @property
    def excess(self) -> int:
        return (self.count - 1) * self.stride + self.extent - self.size

    @property
    def after(self) -> int:
        """How far the last window reaches beyond the input."""
        return max(self.excess - self.before, 0)

    @property
    def same(self) -> bool:
        return self.count == -(-self.size // self.stride) and self.before == max(self.excess, 0) // 2

    @property
    def valid(self) -> bool:
        return self.before == 0 and -self.stride < self.excess <= 0


def spans(node: Node, x: Tensor, out: Tensor, kernel: Sequence[int]) -> list[Span]:
    attrs = node.attrs
    dilation = attrs.get("dilation", [1] * len(kernel))
    extents = [(taps - 1) * step + 1 for taps, step in zip(kernel, dilation, strict=True)]
    return list(map(Span, x.shape[1:-1], out.shape[1:-1], extents, attrs["stride"], attrs["pads"][::2]))


def scheme(geometry: Sequence[Span]) -> int | None:
    """The padding that gives these windows, if one does."""
    if all(each.valid for each in geometry):
        return int(Padding.VALID)
    return int(Padding.SAME) if all(each.same for each in geometry) else None


def amounts(geometry: Sequence[Span]) -> list[tuple[int, int]]:
    """The padding before and after every axis."""
    return [(0, 0), *((each.before, each.after) for each in geometry), (0, 0)]


def pad(model: Model, x: Tensor, pads: Sequence[tuple[int, int]], value: float = 0) -> Tensor:
    like = shaped(x, [size + before + after for size, (before, after) in zip(x.shape, pads, strict=True)])
    if value:
        return model.add("PADV2", x, model.constant(pads), scalar(model, value, x), like=like)
    return model.add("PAD", x, model.constant(pads), like=like)


def padded(model: Model, x: Tensor, geometry: Sequence[Span], value: float = 0) -> tuple[Tensor, int]:
    """The input with its padding written out, and the scheme that is left."""
    model.notes.add(detours.COMPOSED)
    return pad(model, x, amounts(geometry), value), Padding.VALID


def fitted(model: Model, x: Tensor, geometry: Sequence[Span], value: float = 0) -> tuple[Tensor, int]:
    """As `padded`, but only where no scheme fits."""
    padding = scheme(geometry)
    return padded(model, x, geometry, value) if padding is None else (x, padding)


def window_fields(node: Node, padding: int) -> dict[str, Any]:
    """The options that all windowed operators share."""
    strides = zip(("strideW", "strideH", "strideD"), reversed(node.attrs["stride"]), strict=False)
    return {"padding": padding, "fusedActivationFunction": fused(node), **dict(strides)}
