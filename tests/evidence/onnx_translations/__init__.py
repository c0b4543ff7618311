"""States ONNX nodes as our operators, where one can stand for the other.

Each family's `TRANSLATIONS` maps our operator to ONNX's, and each of those to a function. It takes the node's inputs
and attributes, and gives a `Call`.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np


class InexpressibleError(Exception):
    """The node uses something that our operator lacks."""


@dataclass(frozen=True)
class Codes:
    """A quantized tensor. An output has no values."""

    values: np.ndarray | None
    scale: np.ndarray
    zero_point: np.ndarray


@dataclass(frozen=True)
class Call:
    inputs: list
    attrs: dict = field(default_factory=dict)
    out: Codes | np.dtype | None = None
    expected: Callable = lambda *outputs: outputs
    """From ONNX's outputs to a tuple of ours. Any beyond the number that our operator has are ignored."""


def require(condition):
    if not condition:
        raise InexpressibleError


def same(*inputs, **attrs):
    return Call(list(inputs), attrs)
