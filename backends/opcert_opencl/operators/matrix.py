"""Matrix products."""

from opcert.backend import Node
from opcert_opencl.axes import along, with_free_lane
from opcert_opencl.limits import ACTIVATION
from opcert_opencl.operator import Lowering, one_sweep, present, require
from opcert_opencl.operators.weighted import bias_operand, weighted


def _fully_connected(node: Node) -> Lowering:
    x, weights = present(node)[:2]
    require(len(weights.shape) == 2, "the weights are not a matrix")
    units, terms = weights.shape
    require(x.shape[-1:] == (terms,), "the last axis of x differs from that of the weights")
    last = len(x.shape) - 1
    inputs = [
        with_free_lane(x, range(last), last),
        with_free_lane(weights, along(weights, last).axes, 1),
        bias_operand(node, units, 0, lane=last),
    ]
    return one_sweep((*x.shape[:-1], units), inputs, terms=terms, units=units)


OPERATORS = {
    "fully_connected": weighted("fully_connected", _fully_connected, activation=ACTIVATION),
}
