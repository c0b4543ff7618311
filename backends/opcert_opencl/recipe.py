"""All that decides a kernel's source. Shapes, strides, quantization and attributes are no part of it."""

from typing import NamedTuple

from opcert.backend import DType
from opcert_opencl.variants import PLAIN, Variant


class Step(NamedTuple):
    """One operator in a kernel."""

    op: str
    inputs: tuple[DType | int, ...]
    """For each input, its type if it is read from memory, or else the index of the step that computes it."""
    out: DType
    stored: bool
    """Whether the result is written to memory."""
    code: int = 0
    """Which of the operator's codes."""


class Recipe(NamedTuple):
    steps: tuple[Step, ...]
    variant: Variant = PLAIN
    image: bool = False
    """Whether the first step reads its weights through an image."""
