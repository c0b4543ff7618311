"""Products, sums of squares, running sums, and searches along an axis."""

import numpy as np

from proof.legal import orders
from proof.legal.storage import FLOATS, HALVES, QUANTIZED, flushed, narrow, wide
from proof.legal.terms import addends
from proof.legal.variants import on_reals
from proof.subjects import legal

_CODES = (*QUANTIZED, "QSYMM16")
_BLOCK = 16


def _product_in_order(factors):
    return np.multiply.accumulate(factors)[-1]


def _product_by_halves(factors):
    while len(factors) > 1:
        half = len(factors) // 2
        factors = np.concatenate([factors[:half] * factors[half : 2 * half], factors[2 * half :]])
    return factors[0]


def _product_smallest_first(factors):
    """The order whose partial products stray furthest."""
    return _product_in_order(np.take_along_axis(factors, np.argsort(np.abs(factors), 0), 0))


def _product(node, x, order, in_own_type=False):
    factors = addends(node, x)[0]
    factors = np.concatenate([factors, np.ones((1, *factors.shape[1:]), factors.dtype)])
    return wide(order(factors.astype(node.outputs[0].dtype.storage) if in_own_type else factors))


on_reals("product_in_order", "reduce_prod", FLOATS + _CODES, _product, order=_product_in_order)
on_reals("product_by_halves", "reduce_prod", FLOATS, _product, order=_product_by_halves)
on_reals("product_smallest_first", "reduce_prod", FLOATS, _product, order=_product_smallest_first)
on_reals(
    "product_narrow",
    "reduce_prod",
    HALVES,
    _product,
    allowance="narrow_accumulator",
    order=_product_smallest_first,
    in_own_type=True,
)


def _squares_fused(node, x):
    terms = addends(node, x)[0].astype(np.float64)
    return orders.fused(terms * terms)


def _squares_stored(node, x):
    """As an exported graph has it, a square and then a sum, on hardware that flushes."""
    return orders.in_lanes(flushed(node.outputs[0], narrow(node)(np.square(addends(node, x)[0]))))


def _squares_narrow(node, x):
    return wide(orders.in_order(np.square(addends(node, x)[0]).astype(node.outputs[0].dtype.storage)))


on_reals("squares_fused", "reduce_sum_square", ["F32", "F16"], _squares_fused)
on_reals("squares_stored_flushing", "reduce_sum_square", FLOATS, _squares_stored)
on_reals("squares_narrow", "reduce_sum_square", HALVES, _squares_narrow, allowance="narrow_accumulator")
on_reals("sum_through_f32", "reduce_sum", _CODES, lambda node, x: orders.pairwise(addends(node, x)[0]))


def _scan_by_doubling(terms):
    """Each step adds the element twice as far back as the step before, as on a GPU."""
    reach = 1
    while reach < len(terms):
        terms = np.concatenate([terms[:reach], terms[reach:] + terms[:-reach]])
        reach *= 2
    return terms


def _scan_in_blocks(terms):
    """A scan in each block, and then the total of the blocks before it."""
    filler = np.zeros((-len(terms) % _BLOCK, *terms.shape[1:]), terms.dtype)
    blocks = np.add.accumulate(np.concatenate([terms, filler]).reshape(-1, _BLOCK, *terms.shape[1:]), 1)
    blocks[1:] += np.add.accumulate(blocks[:-1, -1:])
    return blocks.reshape(-1, *terms.shape[1:])[: len(terms)]


def _running(node, x, scan, in_own_type=False):
    axis, step = node.attrs["axis"], -1 if node.attrs["reverse"] else 1
    terms = x.swapaxes(0, axis)[::step]
    totals = wide(scan(terms.astype(node.outputs[0].dtype.storage) if in_own_type else terms))
    if node.attrs["exclusive"]:
        totals = np.roll(totals, 1, 0)
        totals[0] = 0
    return totals[::step].swapaxes(0, axis)


on_reals("scan_by_doubling", "cumsum", FLOATS, _running, scan=_scan_by_doubling)
on_reals("scan_in_blocks", "cumsum", ["F32"], _running, scan=_scan_in_blocks)
on_reals(
    "scan_narrow", "cumsum", HALVES, _running, allowance="narrow_accumulator", scan=np.add.accumulate, in_own_type=True
)


@legal("top_k")
def top_k_with_shuffled_ties(x, *, node):
    """An unstable sort, which may leave tied elements in any order."""
    axis, k = node.attrs["axis"], node.attrs["k"]
    shuffle = np.random.default_rng(0).permutation(x.shape[axis])
    keys = wide(x) if node.inputs[0].dtype.kind == "float" else x
    order = shuffle[np.argsort(keys.take(shuffle, axis), axis)]
    indices = (np.flip(order, axis) if node.attrs["largest"] else order).take(np.arange(k), axis)
    return np.take_along_axis(x, indices, axis), indices.astype(node.outputs[1].dtype.storage)
