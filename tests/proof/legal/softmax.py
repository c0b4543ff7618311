"""Softmax and its logarithm in three passes, and online."""

import numpy as np

from proof.legal import orders, transcendentals
from proof.legal.storage import F32, FLOATS, HALVES, flushed, narrow, wide
from proof.legal.variants import on_reals


def _along_axis(node, x, passes, **options):
    axis = node.attrs["axis"]
    return passes(node, x.swapaxes(0, axis), **options).swapaxes(0, axis)


def _three_passes(node, x, exp=transcendentals.exp_by_polynomial):
    powers = exp((x - x.max(axis=0)) * F32(node.attrs["beta"]))
    return powers / orders.in_order(powers)


def softmax(node, x):
    return _along_axis(node, x, _three_passes)


def _in_own_type(node, x):
    step = narrow(node)
    powers = step(transcendentals.exp(step(step(x - x.max(axis=0)) * step(node.attrs["beta"]))))
    return powers * step(1 / step(orders.in_lanes(powers)))


def _scaled_first(node, x):
    """As an exported graph has it: a multiplication, then a softmax without beta."""
    x = narrow(node)(x * F32(node.attrs["beta"]))
    powers = transcendentals.exp(x - x.max(axis=0))
    return flushed(node.outputs[0], powers / orders.pairwise(powers))


def _narrow_sum(node, x):
    powers = transcendentals.exp((x - x.max(axis=0)) * F32(node.attrs["beta"]))
    return powers / wide(orders.in_order(powers.astype(node.outputs[0].dtype.storage)))


def _power(node, difference):
    return transcendentals.exp_by_exp2(difference * F32(node.attrs["beta"]))


def _peak_and_total(node, x):
    def merge(first, second):
        # A finite peak, so that a run of -infinity adds nothing and is not NaN.
        peak = np.maximum(np.maximum(first[0], second[0]), np.finfo(F32).min)
        return peak, first[1] * _power(node, first[0] - peak) + second[1] * _power(node, second[0] - peak)

    return orders.merged(merge, (x, np.ones_like(x)), empty=(-np.inf, 0))


def _online(node, x):
    peak, total = _peak_and_total(node, x)
    return _power(node, x - peak) * (1 / total)


def _log(x):
    return wide(np.log(x, dtype=np.float64))


def _log_in_own_type(node, x):
    step = narrow(node)
    exponents = step(step(x - x.max(axis=0)) * step(node.attrs["beta"]))
    powers = flushed(node.outputs[0], step(transcendentals.exp_by_polynomial(exponents)))
    return exponents - step(_log(step(orders.in_order(powers))))


def _log_online(node, x):
    """The logarithm of the whole sum is found first, so it rounds at the size of the inputs."""
    (peak, total), beta = _peak_and_total(node, x), F32(node.attrs["beta"])
    return np.where(np.isinf(x.max(axis=0)), np.nan, x * beta - (peak * beta + _log(total)))


on_reals("softmax_three_passes", "softmax", (*FLOATS, "Q*"), softmax)
on_reals("softmax_in_own_type", "softmax", HALVES, _along_axis, passes=_in_own_type)
on_reals("softmax_scaled_first_flushing", "softmax", FLOATS, _along_axis, passes=_scaled_first)
on_reals("softmax_online", "softmax", ["F32", "F16"], _along_axis, passes=_online)
on_reals("softmax_narrow", "softmax", HALVES, _along_axis, allowance="narrow_accumulator", passes=_narrow_sum)
on_reals(
    "softmax_to_11_bits",
    "softmax",
    ["F32"],
    _along_axis,
    allowance="fast_math",
    passes=_three_passes,
    exp=transcendentals.exp_to_11_bits,
)
on_reals("log_softmax_in_own_type", "log_softmax", (*FLOATS, "Q*"), _along_axis, passes=_log_in_own_type)
on_reals("log_softmax_online", "log_softmax", ["F32", "F16"], _along_axis, passes=_log_online)
