"""A row of the operator table, and the translators that most rows are made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from opcert.backend import Node, detours
from opcert_onnxruntime.model import Model, Value
from opcert_onnxruntime.quantization import parameters, with_parameters

Translator = Callable[..., Value | Sequence[Value]]
"""Takes the model, the node, and a value or None for each of the node's inputs. Gives a value for each output."""
Attributes = Callable[[Node], Mapping[str, Any]]
"""Gives the ONNX attributes of a node."""


@dataclass(frozen=True)
class Row:
    """A quantized node that neither `keeps_codes` nor `quantized` serves runs `plain` on dequantized inputs."""

    plain: Translator
    quantized: Translator | None = None
    """Takes and gives codes."""
    quantized_when: Callable[[Node], bool] = lambda node: True
    takes_16_bits: bool = False
    """`quantized` serves QSYMM16 too, as no QLinear operator does."""
    keeps_codes: bool = False
    """`plain` is right for codes too, if all tensors share one scale and zero point."""
    channels_first: bool = False
    """The translators take and give NCHW or NCDHW, whatever the node's layout."""


def renamed(**ours_by_theirs: str) -> Attributes:
    return lambda node: {theirs: node.attrs[ours] for theirs, ours in ours_by_theirs.items()}


def direct(op: str, attributes: Attributes = lambda node: {}) -> Translator:
    """One ONNX operator that takes the node's inputs as they stand."""
    return lambda model, node, *inputs: model.add(op, *inputs, **attributes(node))


def qlinear(op: str, attributes: Attributes = lambda node: {}) -> Translator:
    """One quantized operator that takes each input with its parameters, and then the output's parameters."""

    def translator(model: Model, node: Node, *inputs: Value) -> Value:
        operands = with_parameters(model, inputs, node.inputs)
        return model.add(op, *operands, *parameters(model, node.outputs[0]), **attributes(node))

    return translator


def composed(first: str, *rest: str) -> Translator:
    """ONNX operators in a row, each applied to the result of the one before."""

    def translator(model: Model, node: Node, *inputs: Value) -> Value:
        model.detours.add(detours.COMPOSED)
        result = model.add(first, *inputs)
        for op in rest:
            result = model.add(op, result)
        return result

    return translator


def unchanged(model: Model, node: Node, x: Value) -> Value:
    return x
