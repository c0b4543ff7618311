"""scatter_nd, and its bound."""

import numpy as np

from opcert_reference.accuracy.rule import Call, roundings
from opcert_reference.formats import Array, Float
from opcert_reference.interval import Interval
from opcert_reference.operators.indexing import indexed_sizes

_REDUCTIONS: dict[str, np.ufunc] = {"add": np.add, "mul": np.multiply, "max": np.maximum, "min": np.minimum}


def scatter_nd(x: Array, indices: Array, updates: Array, *, reduction: str, negative_indices: bool = True) -> Array:
    if updates.shape != indices.shape[:-1] + x.shape[len(indexed_sizes(x, indices)) :]:
        raise ValueError("the updates need a slice of x for each tuple of indices")
    result, places = x.copy(), tuple(np.moveaxis(indices, -1, 0))
    if reduction == "none":
        result[places] = updates
    else:
        _REDUCTIONS[reduction].at(result, places, updates)
    return result


def scatter_nd_bound(
    call: Call, x: Interval, indices: Interval, updates: Interval, *, reduction: str, negative_indices: bool
) -> list[Interval]:
    """Exact, subnormals included, wherever an element is kept or replaced. A reduction may take an element's k updates
    in any order and round each step to the output's type: ((1 + u)^(k - 1) - 1) times the result on magnitudes."""

    def reduced(how: str, first: Array, rest: Array) -> Array:
        return scatter_nd(first, indices.lo, rest, reduction=how)

    if x.is_point and updates.is_point:
        result = Interval.point(reduced(reduction, x.lo, updates.lo))
    elif reduction == "mul":
        middle = reduced("mul", x.middle, updates.middle)
        result = Interval.point(middle).widen(reduced("mul", x.magnitude, updates.magnitude) - np.abs(middle))
    else:
        result = Interval(reduced(reduction, x.lo, updates.lo), reduced(reduction, x.hi, updates.hi))
    fmt = call.out
    if reduction == "none" or not isinstance(fmt, Float):
        return [result]

    counts = reduced("add", np.zeros(x.lo.shape), np.ones(updates.lo.shape))
    inner_steps = np.maximum(counts - 1, 0)
    terms = [np.where(np.isfinite(each.magnitude), each.magnitude, 1.0) for each in (x, updates)]
    error = roundings(inner_steps, fmt.u) * reduced(reduction, *terms) * (reduction in ("add", "mul"))
    if reduction == "mul":
        # A partial product lies between that of the small factors and that of the large ones.
        peak = reduced("mul", *(np.maximum(each, 1) for each in terms))
        least = reduced("mul", *(np.where(each == 0, 1, np.minimum(each, 1)) for each in terms))
        underflows = (counts > 0) & (least < 2 * fmt.tiny)
        lost = underflows * counts * fmt.tiny * peak
        result = result.or_nan(underflows & np.isinf(result.magnitude))
    else:
        peak = reduced("add", *terms) * (reduction == "add")
        lost = (counts > 0) * reduced("add", *(each * (each < fmt.tiny) for each in terms))
        lost = lost + inner_steps * fmt.tiny * (reduction == "add")
    overflows = (inner_steps > 0) & (peak * (1 + roundings(inner_steps, fmt.u)) > fmt.largest)
    result = result.widen(error + lost).unbounded(overflows)
    return [result, result.instead((counts > 0) & (result.lo < fmt.tiny) & (result.hi > -fmt.tiny), 0.0)]
