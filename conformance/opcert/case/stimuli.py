"""Draws an input's values for each stimulus of a case."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from opcert.case.evaluation import code_range
from opcert.case.plans import Draw, Severity
from opcert.case.source import Slot, Source, Terms
from opcert.spec.grammar import Input
from opcert.vocabulary.dtypes import Array
from opcert.vocabulary.graph import Tensor

_LEAST_DIVISOR = 1 / 16
"""As a share of all codes. Quotients by less would stretch the output's range until the rest shared a few codes."""


@dataclass(frozen=True, slots=True)
class Stimulus:
    name: str
    severity: Severity
    values: dict[str, Array]
    """Every input and constant, in its storage type."""


def draw(
    plan: Sequence[Draw], tensor: Tensor, declared: Input, source: Source, terms: Terms, focus: Sequence[str]
) -> list[Array]:
    """`focus` names the tensors that the case's stimuli are aimed at."""
    position = focus.index(tensor.name) if tensor.name in focus else 0
    arrays: list[Array] = []
    for way in plan[:-1] if tensor.role == "constant" else plan:
        slot = Slot(tensor, source, declared.part, position, len(focus), terms, arrays[-1] if arrays else None)
        values = np.asarray(way.fill(slot)).astype(tensor.dtype.storage, copy=False)
        if declared.values == "not_negative" and way.severity != "special":
            values = np.where(values == tensor.zero_point, values, _restricted(values, tensor, True, way.severity))
        elif declared.values != "any" and way.severity != "special":
            values = _restricted(values, tensor, declared.values == "positive", way.severity)
        arrays.append(values)
    return arrays + arrays[-1:] * (len(plan) - len(arrays))


def _restricted(values: Array, tensor: Tensor, positive: bool, severity: Severity) -> Array:
    """The values with none zero and, if asked, none negative."""
    if tensor.dtype.kind == "float":
        return np.where(values == 0, np.ones((), values.dtype), np.abs(values) if positive else values)
    codes, steps = code_range(tensor.dtype), values.astype(np.int64) - tensor.zero_point
    divisor = tensor.scale is not None and severity == "ordinary" and not positive
    least = int(_LEAST_DIVISOR * (codes.max - codes.min + 1)) if divisor else 1
    upwards = 1 if tensor.zero_point + 2 * least <= codes.max else -1
    steps = np.where(np.abs(steps) < least, (least + np.abs(steps)) * upwards, np.abs(steps) if positive else steps)
    return codes.saturate(steps + tensor.zero_point).astype(values.dtype)
