"""l2_pool2d."""

import numpy as np

from proof.legal import orders
from proof.legal.storage import FLOATS, HALVES, QUANTIZED, flushed, narrow, steps, wide
from proof.legal.terms import addends
from proof.legal.variants import on_codes, on_reals


def _squares(node, x):
    squares, count = addends(node, x * x)
    return squares, wide(1 if node.attrs["divisor"] == "none" else count)


def divided(node, x, order):
    squares, count = _squares(node, x)
    return np.sqrt(order(squares) / count)


def _each_square_scaled(node, x):
    squares, count = _squares(node, x)
    return np.power(orders.backwards(squares * (1 / count)), wide(0.5))


def _stepwise(node, x, accumulator=np.float32):
    """Every step is stored and flushed, and the root is a product with a reciprocal root."""

    def step(values):
        return flushed(node.outputs[0], narrow(node)(values))

    squares, count = _squares(node, step(x))
    mean = step(step(orders.in_order(step(squares).astype(accumulator))) * step(1 / count))
    return np.where((mean == 0) | np.isinf(mean), mean, mean * step(1 / np.sqrt(mean)))


def _in_own_type(node, x):
    return _stepwise(node, x, node.outputs[0].dtype.storage)


def _on_integers(node, codes):
    x = node.inputs[0]
    squares, count = _squares(node, steps(x, codes))
    return np.sqrt(wide(squares.sum(axis=0)) / count) * wide(x.scale)


on_reals("l2_pool_divided", "l2_pool2d", (*FLOATS, *QUANTIZED), divided, order=orders.in_order)
on_reals("l2_pool_each_square_scaled", "l2_pool2d", FLOATS, _each_square_scaled)
on_reals("l2_pool_stepwise", "l2_pool2d", FLOATS, _stepwise)
on_reals("l2_pool_narrow", "l2_pool2d", HALVES, _in_own_type, allowance="narrow_accumulator")
on_codes("l2_pool_on_integers", "l2_pool2d", ["Q*"], _on_integers)
