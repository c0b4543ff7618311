"""A row of the operator table, and the translators that most rows are made of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from opcert.backend import Node
from opcert_openvino.values import Value

Translator = Callable[..., Value]
"""Takes the node, and a value or None for each of its inputs. Gives a value, or a list with one for each output."""
Condition = Callable[[Node], object]


@dataclass(frozen=True)
class Row:
    """Quantized inputs reach the translator dequantized, and its results are quantized or converted as need be."""

    translator: Translator
    declines: Mapping[str, Condition] = field(default_factory=dict)
    """For each reason, the nodes that are declined with it."""
    composed: Condition = lambda node: False
    """The nodes for which the runtime has no one operation."""
    keeps_codes: bool = False
    """The translator takes and gives codes, if all tensors share one scale and zero point."""
    channels_first: bool = False
    """The translator takes and gives NCHW or NCDHW, whatever the node's layout."""
    weights: Callable[[Node, Value], Value] | None = None
    """Arranges the second input. For a quantized constant it is applied to the codes, and to the scales too."""
    wants_unsigned: bool = False
    """The 8-bit kernel takes a zero point only beside unsigned codes."""
    in_f32: bool = False
    """The translator takes F32 for any float, as its intermediates would overflow a narrower type."""
    converts: bool = False
    """The operator computes nothing in its tensors' types, so a step through another type is no detour."""


def always(node: Node) -> bool:
    return True


def direct(operation: Callable[..., Value], *attributes: str) -> Translator:
    """One operation that takes the node's inputs as they stand, and then these attributes."""
    return lambda node, *inputs: operation(*inputs, *(node.attrs[name] for name in attributes))


def unchanged(node: Node, x: Value) -> Value:
    return x
