"""A row of the operator table, and what most rows are made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from opcert.backend import Node, Tensor
from opcert_litert.model import Model, Options

Translator = Callable[..., Tensor | Sequence[Tensor]]
"""Takes the model, the node, and a tensor or None for each input. Gives tensors like the node's outputs.

The operands are channels last, and may be dequantized. The node's outputs are changed to match; its inputs are not.
"""


class Codes(Enum):
    """Whether the translator takes quantized tensors. A node that it does not serve is dequantized."""

    NEVER = auto()
    SHARED = auto()
    """Only if all have one scale and zero point, since the kernel does not look at them."""
    CHOSEN = auto()
    """Likewise, but the kernel only chooses among elements, so others may be requantized first."""
    ANY = auto()


@dataclass(frozen=True)
class Row:
    translator: Translator
    codes: Codes = Codes.NEVER
    codes_when: Callable[[Node], bool] = lambda node: True
    fuses: bool = False
    """The translator sees to the `activation` attribute."""
    any_layout: bool = False
    """The translator sees to the `layout` attribute."""


def direct(op: str, how: Callable[[Node], Options | None] = lambda node: None) -> Translator:
    """One LiteRT operator that takes the node's inputs as they stand."""
    return lambda model, node, *inputs: model.add(op, *inputs, like=node.outputs[0], how=how(node))


def unchanged(model: Model, node: Node, x: Tensor) -> Tensor:
    return x


def axis_of(node: Node, x: Tensor) -> int:
    return int(node.attrs["axis"]) % len(x.shape)


def along_last(model: Model, node: Node, x: Tensor, compute: Callable[[Tensor], Sequence[Tensor]]) -> list[Tensor]:
    """For kernels that know only the last axis: swaps the node's `axis` with it, there and back."""
    swap, axis = list(range(len(x.shape))), axis_of(node, x)
    swap[axis], swap[-1] = swap[-1], axis
    return [model.transpose(each, swap) for each in compute(model.transpose(x, swap))]


def has_fixed_codes(node: Node, span: float, least: float) -> bool:
    """Whether the output's codes cover the range that the quantization specification prescribes for a kernel."""
    out = node.outputs[0]
    steps: int = 256**out.dtype.storage.itemsize
    first = 0 if out.dtype.storage.kind == "u" else -steps // 2
    return out.scale == span / steps and (first - out.zero_point) * span / steps == least
