"""Average pools, reduce_mean and reduce_sum."""

from proof.legal import orders
from proof.legal.storage import FLOATS, HALVES, QUANTIZED, narrow, wide
from proof.legal.terms import addends
from proof.legal.variants import on_reals

MEANS = ("avg_pool2d", "avg_pool3d", "reduce_mean")


def total(node, x, order):
    return wide(order(addends(node, x)[0]))


def divided(node, x, order=orders.pairwise):
    terms, count = addends(node, x)
    return wide(order(terms)) / wide(count)


def _times_reciprocal(node, x, order, in_own_type=False):
    terms, count = addends(node, x)
    step = narrow(node) if in_own_type else wide
    return order(terms) * step(1 / wide(count))


def _each_term_scaled(node, x, order):
    terms, count = addends(node, x)
    return order(terms * (1 / wide(count)))


def _in_own_type(node, x, inner, order):
    storage = node.outputs[0].dtype.storage
    return inner(node, x, lambda terms: wide(order(terms.astype(storage))))


for _order in (orders.in_order, orders.backwards, orders.pairwise, orders.in_lanes, orders.in_blocks):
    _types = FLOATS if _order is orders.in_order else ["F32"]
    on_reals(f"sum_{_order.__name__}", "reduce_sum", _types, total, order=_order)

on_reals("mean_divided", MEANS, FLOATS, divided, order=orders.in_order)
on_reals("mean_times_reciprocal", MEANS, ["F32", *QUANTIZED], _times_reciprocal, order=orders.pairwise)
on_reals("mean_times_narrow_reciprocal", MEANS, HALVES, _times_reciprocal, order=orders.in_lanes, in_own_type=True)
on_reals("mean_each_term_scaled", MEANS, FLOATS, _each_term_scaled, order=orders.backwards)

for _name, _operators, _formula, _order in (
    ("sum_narrow", "reduce_sum", total, orders.in_order),
    ("sum_narrow_pairwise", "reduce_sum", total, orders.pairwise),
    ("mean_narrow", MEANS, divided, orders.in_order),
    ("mean_narrow_each_term_scaled", "reduce_mean", _each_term_scaled, orders.in_lanes),
):
    on_reals(_name, _operators, HALVES, _in_own_type, allowance="narrow_accumulator", inner=_formula, order=_order)

for _name, _operators, _formula in (("sum_dequantized", "reduce_sum", total), ("mean_dequantized", MEANS, divided)):
    on_reals(_name, _operators, ["QSYMM16"], _formula, allowance="narrow_accumulator", order=orders.in_order)
