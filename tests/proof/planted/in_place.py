"""Faults that show when the output shares an input's memory."""

from dataclasses import replace

import numpy as np

from proof.planted.answers import (
    answer,
    unactivated,
)
from proof.planted.indexing import (
    flat_index,
    flat_tail,
)
from proof.planted.interpreter import Interpreter
from proof.planted.registration import (
    FLOATS,
    INTEGERS,
    faults_of,
)

fault = faults_of("in place")


@fault(("add", "sub"), (*FLOATS, *INTEGERS))
def output_is_seeded_with_first_operand(a, b, *, node, out):
    """out = a, then out op= b, which destroys b if the output lies on it."""
    out[...] = a
    out[...] = answer(node, out, b)


@fault("div", FLOATS)
def reciprocal_is_staged_in_output(a, b, *, node, out):
    """The divisor is expanded into the output before the dividend is read."""
    out[...] = b
    out[...] = answer(node, a, out)


@fault(("add", "mul"), when=lambda node: node.outputs[0].dense and node.outputs[0].size > 8)
def overlapping_tail_is_applied_twice(a, b, *, node, out):
    """The last vector overlaps the one before, and reads what that one has written."""
    index, body = flat_index(out.shape), ~flat_tail(out.shape, 8)
    np.copyto(out, answer(node, a, b), where=body)
    if out.size % 8:
        np.copyto(out, answer(node, a, b), where=index >= out.size - 8)


@fault(("sub", "maximum"))
def output_is_cleared_first(a, b, *, node, out):
    """The output is zeroed first. Only an alias of the first operand is saved from that."""
    a = a.copy()
    out[...] = 0
    out[...] = answer(node, a, b)


@fault("sub", when=lambda node: node.outputs[0].alias == node.inputs[1].name)
def in_place_on_second_operand_swaps(a, b, *, node, out):
    """The in-place kernel is x -= y, whichever operand x is."""
    out[...] = answer(replace(node, inputs=node.inputs[::-1]), b, a)


@fault("mul", (*FLOATS, "S32"), lambda node: node.inputs[0].name == node.inputs[1].name)
def square_in_place_rereads_operand(a, b, *, node, out):
    """With one tensor as both operands, the second is loaded after the product has been stored."""
    out[...] = answer(node, a, b)
    if node.outputs[0].alias:
        out[...] = answer(node, a, b)


@fault(("relu", "clamp", "floor"))
def aliased_elementwise_is_elided(x, *, node, out):
    """A node whose output lies on its input is dropped, as a reshape would be."""
    if not node.outputs[0].alias:
        out[...] = answer(node, x)


@fault(("exp", "sigmoid"), FLOATS)
def sign_fixup_rereads_input(x, *, node, out):
    """A second pass patches the lanes whose input is negative, and reads that input after the store."""
    negative = answer(node, x)
    out[...] = answer(node, np.abs(x))
    np.copyto(out, negative, where=x < 0)


@fault("add", when=lambda node: node.inputs[0].role == "input" and node.inputs[0].shape == node.outputs[0].shape)
def activation_uses_input_as_scratch(a, b, *, node, out):
    """The sum before the activation is kept in the first operand's memory, which the caller still owns."""
    y = answer(node, a, b)
    if node.attrs["activation"] != "none" and a.dtype == out.dtype and a.flags.writeable:
        a[...] = answer(unactivated(node), a, b)
    out[...] = y


@fault(("chain_add_add", "chain_mul_add"), (*FLOATS, "S32"))
class TemporaryLivesInAliasedOutput(Interpreter):
    """The intermediate is placed in the output's memory, although the last operand lies there too."""

    def kernel(self, job, node, a, b):
        if node.outputs[0].alias == node.inputs[1].name and node.inputs[0].role == "temporary" and a.shape == b.shape:
            b = a
        return answer(node, a, b)
