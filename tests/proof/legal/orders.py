"""Orders in which a kernel may add up the first axis of its terms. Each works in the type of the terms."""

import numpy as np

_LANES = 8
_BLOCKS = 3
_DEPTH = 67


def in_order(terms):
    return np.add.accumulate(terms)[-1] if len(terms) else np.zeros(terms.shape[1:], terms.dtype)


def backwards(terms):
    return in_order(terms[::-1])


def pairwise(terms):
    while len(terms) > 2:
        first, second = _dealt(terms, 2)
        terms = first + second
    return in_order(terms)


def in_lanes(terms):
    """A running sum in each lane of a vector, as on a CPU."""
    return in_order(in_order(_dealt(terms, -(-len(terms) // _LANES) or 1)))


def in_blocks(terms):
    """A running sum in each of a few threads, as in a split-K kernel."""
    return in_order(in_order(_dealt(terms, _BLOCKS).swapaxes(0, 1)))


def fused(products, accumulator=np.float32):
    """In order, with one rounding for each multiply-add. The products are exact, in float64."""
    total = np.zeros(products.shape[1:], accumulator)
    for product in products:
        np.add(total, product, out=total, casting="unsafe")
    return total


def truncating(products):
    """As `fused`, but towards zero, as tensor cores add."""
    total = np.zeros(products.shape[1:])
    bits, kept = total.view(np.int64), np.int64(-1 << 52 - 23)
    for product in products:
        total += product
        bits &= kept
    return total.astype(np.float32)


def merged(merge, state, empty):
    """Folds a tuple of arrays that hold a state for each element: in order within a lane, then lanes by pairs."""
    depth = min(len(state[0]), _DEPTH)
    while len(state[0]) > 1:
        rows = zip(*(_dealt(part, depth, fill) for part, fill in zip(state, empty, strict=True)), strict=True)
        state, depth = next(rows), 2
        for row in rows:
            state = merge(state, row)
    return tuple(part[0] for part in state)


def _dealt(terms, rows, fill=0):
    """Cut into so many rows of one length."""
    length, rest = -(-len(terms) // rows), terms.shape[1:]
    filler = np.full((rows * length - len(terms), *rest), fill, terms.dtype)
    return np.concatenate([terms, filler]).reshape(rows, length, *rest)
