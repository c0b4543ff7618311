"""range."""

import numpy as np

from proof.legal.storage import F32, FLOATS, HALVES, narrow, wide
from proof.legal.variants import on_reals

_LANES = 16


def _operands(node, rounded):
    return rounded(node.attrs["start"]), rounded(node.attrs["step"]), node.outputs[0].size


def _multiplied(node, own_type=False):
    rounded = narrow(node) if own_type else wide
    start, step, count = _operands(node, rounded)
    return start + rounded(rounded(np.arange(count)) * step)


def _running(node, own_type=False):
    start, step, count = _operands(node, narrow(node) if own_type else wide)
    return np.cumsum([start, *[step] * (count - 1)], dtype=F32)


def _running_in_own_type(node):
    rounded = narrow(node)
    start, step, count = _operands(node, rounded)
    values = [start]
    for _ in range(count - 1):
        values.append(rounded(values[-1] + step))
    return wide(values)


def _vector_running(node):
    """Each lane moves on by a whole vector of steps."""
    start, step, count = _operands(node, wide)
    rows = np.full((-(-count // _LANES), _LANES), _LANES * step)
    rows[0] = start + wide(np.arange(_LANES)) * step
    return np.cumsum(rows, axis=0, dtype=F32).ravel()[:count]


def _from_stored_bases(node):
    """The first value of each vector takes the output's type, and its lanes are counted from there."""
    start, step, count = _operands(node, wide)
    lanes = np.arange(count) % _LANES
    return narrow(node)(start + wide(np.arange(count) - lanes) * step) + wide(lanes) * step


_REALS = (*FLOATS, "QASYMM8")
on_reals("range_multiplied", "range", _REALS, _multiplied)
on_reals("range_multiplied_in_own_type", "range", HALVES, _multiplied, own_type=True)
on_reals("range_running", "range", _REALS, _running)
on_reals("range_running_from_stored_operands", "range", HALVES, _running, own_type=True)
on_reals("range_running_in_own_type", "range", HALVES, _running_in_own_type, allowance="narrow_accumulator")
on_reals("range_vector_running", "range", FLOATS, _vector_running)
on_reals("range_from_stored_bases", "range", FLOATS, _from_stored_bases)
