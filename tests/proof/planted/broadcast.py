"""Faults in expanding one operand to the other's shape."""

from dataclasses import replace

import numpy as np

from proof.planted.answers import (
    answer,
    with_input,
)
from proof.planted.registration import (
    FLOATS,
    QUANTIZED,
    faults_of,
)

fault = faults_of("broadcast")


@fault(("sub", "div"), FLOATS, lambda node: node.inputs[0].size == 1 < node.inputs[1].size)
def scalar_first_operand_is_swapped(a, b, *, node):
    """The scalar kernel takes its scalar second, and the operands are swapped to suit it."""
    return answer(node, b, a)


@fault("greater", when=lambda node: node.inputs[0].size < node.inputs[1].size)
def swapped_comparison_is_negated(a, b, *, node):
    """To put the smaller operand second, a > b becomes not (b > a)."""
    return ~answer(replace(node, inputs=node.inputs[::-1]), b, a)


@fault(("add", "mul"), when=lambda node: node.inputs[1].size)
def broadcast_by_modulo(a, b, *, node):
    """The second operand is read at index % size, which is right for leading axes only."""
    return answer(node, a, np.resize(b, node.outputs[0].shape))


@fault(("add", "maximum"), when=lambda node: node.inputs[0].size == node.inputs[1].size > 0)
def equal_sizes_are_taken_for_equal_shapes(a, b, *, node):
    """A row and a column of one length take the flat path."""
    return np.resize(answer(node, a.ravel(), b.ravel()), node.outputs[0].shape)


@fault(("mul", "minimum"), when=lambda node: node.inputs[1].role == "constant" and len(node.inputs[1].shape) > 1)
def constant_is_taken_for_a_row(a, b, *, node):
    """A constant operand is assumed to vary along the last axis only."""
    return answer(node, a, np.broadcast_to(b[(slice(1),) * (b.ndim - 1)], b.shape))


@fault(("add", "sub"), QUANTIZED, lambda node: node.inputs[0].size < node.inputs[1].size)
def swap_leaves_quantization_behind(a, b, *, node):
    """The pointers are exchanged so that the expanded operand comes second, but the scales are not."""
    first, second = node.inputs
    return answer(with_input(with_input(node, 0, scale=second.scale), 1, scale=first.scale), a, b)


@fault(("mul", "equal"), when=lambda node: len(node.outputs[0].shape) > 4)
def fifth_axis_has_no_stride(a, b, *, node):
    """The broadcast loop keeps four strides for the second operand."""
    expands = a.shape != b.shape and b.ndim > 4
    return answer(node, a, np.broadcast_to(b[:1], b.shape) if expands else b)


@fault(("add", "div"), FLOATS, lambda node: len(node.inputs[1].shape) == 1 and len(node.inputs[0].shape) > 1)
def vector_matches_first_axis_of_its_length(a, b, *, node):
    """A vector is aligned with the first axis that has its length, not with the last axis."""
    if b.size == a.shape[-1]:
        b = b.reshape(-1, *[1] * (a.ndim - 1 - a.shape.index(b.size)))
    return answer(node, a, b)


@fault(("minimum", "sub"), when=lambda node: len(node.inputs[1].shape) > 2 and node.outputs[0].size)
def collapsing_axes_loses_a_middle_broadcast(a, b, *, node):
    """An expanded axis between two full ones is merged with them, so the operand is read cyclically."""
    middle = b.shape[0] > 1 and b.shape[-1] > 1 and 1 in b.shape[1:-1]
    return answer(node, a, np.resize(b, node.outputs[0].shape) if middle else b)
