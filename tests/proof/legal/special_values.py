"""Hardware that reads subnormals as zero, and a maximum that drops NaN."""

import numpy as np

from proof.legal.plain import ELEMENTWISE, choosing, plain
from proof.legal.storage import flushed
from proof.legal.variants import on_reals

_DROPPING_NAN = choosing(np.fmax, np.fmin)


def _flushing(node, *operands, positions, result):
    read = [flushed(node.inputs[i], each) if i in positions else each for i, each in enumerate(operands)]
    return flushed(node.outputs[0], plain(node, *read)) if result else plain(node, *read)


def _dropping_nan(node, *operands):
    return _DROPPING_NAN[node.op](node, *operands)


on_reals("flush_operands_and_result", ELEMENTWISE, ["F32", "F16"], _flushing, positions=(0, 1), result=True)
on_reals("flush_first_operand", ELEMENTWISE, ["BF16"], _flushing, positions=(0,), result=False)
on_reals("flush_result", ("add", "mul", "div", "exp", "maximum"), ["F16"], _flushing, positions=(), result=True)
on_reals("flush_cast_operand", "cast", ["F*-to-*", "BF16-to-*"], _flushing, positions=(0,), result=False)
on_reals("flush_cast_result", "cast", ["F32-to-*F16"], _flushing, positions=(), result=True)
on_reals("maximum_drops_nan", _DROPPING_NAN, ["F16"], _dropping_nan, allowance="finite_only")
