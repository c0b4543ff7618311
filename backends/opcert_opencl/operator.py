"""What the backend knows about an operator, and what it makes of one node."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from opcert.backend import DType, Node, Shape, Tensor, Unsupported
from opcert_opencl.attributes import Attribute
from opcert_opencl.signatures import Signatures
from opcert_opencl.templates import Template
from opcert_opencl.variants import Scheme

MAX_RANK = FREE_LANE = 6
"""Coordinates have a lane for each of so many axes, and then a free lane; see kernels/library/coordinates.cl."""
ZERO = "<zero>"
"""The name of the constant that stands in for an absent input."""

Axes = Sequence[int | None]
Code = Template | str | Mapping[str, str]
"""A template, a formula, or a formula for each kind of type that the first input can have."""


@dataclass(frozen=True, slots=True)
class Operand:
    """A tensor as a kernel sees it."""

    tensor: Tensor
    axes: Axes
    """The tensor's axis along which each lane of the coordinates moves, or None where a lane does not move it."""


@dataclass(frozen=True, slots=True)
class Sweep:
    """A node's share of one launch."""

    extent: Shape
    """There is a work item for each coordinate in this shape."""
    inputs: Sequence[Operand]
    parameters: Mapping[str, Any] = field(default_factory=dict)
    """Values for the code's parameters. An attribute of the same name needs no entry."""
    output: int = 0
    """Which of the node's outputs it writes."""


@dataclass(frozen=True, slots=True)
class Lowering:
    """A node's inferred output shapes, and the sweeps that fill them."""

    shapes: Sequence[Shape]
    sweeps: Sequence[Sweep]


@dataclass(frozen=True, slots=True)
class Operator:
    inputs: Sequence[str]
    signatures: Signatures
    code: Code | tuple[Code, ...]
    """A tuple has the code of each output."""
    lower: Callable[[Node], Lowering]
    """Raises `Unsupported` if the shapes and attributes do not fit together."""
    attributes: Mapping[str, Attribute] = field(default_factory=dict)
    reach: Literal["element", "row", "tensor"] = "tensor"
    """How much of an input a work item reads: its own element or row, which it may overwrite, or any part."""
    optional: int = 0
    """So many of the last inputs may be absent."""
    variadic: bool = False
    scheme: Scheme | None = None
    """How variants can tile it."""
    tiled_code: Template | None = None
    """For every variant but the plain one, where `code` does not serve them too."""

    @property
    def codes(self) -> tuple[Code, ...]:
        return self.code if isinstance(self.code, tuple) else (self.code,)


def require(condition: object, reason: str) -> None:
    if not condition:
        raise Unsupported(reason)


def present(node: Node) -> list[Tensor]:
    return [tensor for tensor in node.inputs if tensor]


def zero(dtype: DType) -> Operand:
    return Operand(Tensor(ZERO, (), dtype, "constant"), ())


def one_sweep(shape: Shape, inputs: Sequence[Operand], **parameters: Any) -> Lowering:
    """A work item for each element of the output."""
    return Lowering([shape], [Sweep(shape, inputs, parameters)])
