"""Quantized operators on integers alone. A `rescale` multiplies integers by a real number, and gives integers."""

import numpy as np

from proof.legal.dot_products import WEIGHTED
from proof.legal.means import MEANS
from proof.legal.storage import F32, QUANTIZED, steps, wide
from proof.legal.terms import addends, arranged, factors, pooled
from proof.legal.variants import on_codes

_HEADROOM = 20
"""Bits by which gemmlowp-style addition shifts its operands up."""


def _fixed_point(multiplier):
    """A mantissa of 31 bits, and the shift to the right that follows its product's."""
    fraction, exponent = np.frexp(multiplier)
    return np.rint(fraction * 2**31).astype(np.int64), -exponent.astype(np.int64)


def rounded_once(values, multiplier):
    mantissa, shift = _fixed_point(multiplier)
    return ((values * mantissa >> 30 + shift) + 1) >> 1


def rounded_twice(values, multiplier):
    """A saturating shift to the left, the rounded high half of a product, and a shift that rounds ties away."""
    mantissa, shift = _fixed_point(multiplier)
    left, right = np.maximum(-shift, 0), np.maximum(shift, 0)
    high = (np.clip(values << left, -(2**31), 2**31 - 1) * mantissa + 2**30) >> 31
    return np.sign(high) * ((np.abs(high) + (1 << right >> 1)) >> right)


def _in_f32(values, multiplier):
    return np.rint(wide(values) * F32(multiplier)).astype(np.int64)


def _truncated(values, multiplier):
    mantissa, shift = _fixed_point(multiplier)
    return values * mantissa >> 31 + shift


def _with_8_fraction_bits(values, multiplier):
    return (values * round(multiplier * 256) + 128) >> 8


def _in_f64(values, multiplier):
    return np.rint(values * multiplier).astype(np.int64)


def _with_15_bit_mantissa(values, multiplier):
    """Leaves room for a 48-bit total in a 64-bit product. A multiplier beyond 2^14 is applied without a fraction."""
    mantissa, shift = _fixed_point(multiplier)
    product = values * (mantissa + 2**15 >> 16)
    return np.where(shift < -14, np.clip(product, -(2**31), 2**31) << -15 - shift, ((product >> 14 + shift) + 1) >> 1)


def _weighted(node, rescale, x, weights, bias):
    left, right = factors(node, x, weights)
    totals = np.einsum("kpgf,kpgf->pgf", left, right).reshape(left.shape[1], -1) + (0 if bias is None else bias)
    return arranged(node, rescale(totals, _ratio(node, 0) * np.asarray(node.inputs[1].scale)))


def _add(node, rescale, a, b):
    """Both operands go to a common scale first."""
    scales = [tensor.scale for tensor in node.inputs]
    common = 2 * max(scales)
    a, b = (rescale(each << _HEADROOM, scale / common) for each, scale in zip((a, b), scales, strict=True))
    return rescale(a + b if node.op == "add" else a - b, common / 2**_HEADROOM / node.outputs[0].scale)


def _mul(node, rescale, a, b):
    return rescale(a * b, _ratio(node, 0) * node.inputs[1].scale)


def _mean(node, rescale, x):
    terms, count = addends(node, x)
    return rescale(terms.sum(axis=0), _ratio(node, 0) / count)


def _max_pool(node, rescale, x):
    return rescale(pooled(node, x, -(2**16)).max(axis=0), _ratio(node, 0))


def _concat(node, rescale, *parts):
    return np.concatenate([rescale(part, _ratio(node, i)) for i, part in enumerate(parts)], node.attrs["axis"])


def _quantize(node, rescale, x):
    return rescale(x, _ratio(node, 0))


def _ratio(node, position):
    return node.inputs[position].scale / node.outputs[0].scale


_FORMULAS = {
    **dict.fromkeys(WEIGHTED, _weighted),
    **dict.fromkeys(MEANS, _mean),
    "add": _add,
    "sub": _add,
    "mul": _mul,
    "max_pool2d": _max_pool,
    "max_pool3d": _max_pool,
    "concat": _concat,
    "quantize": _quantize,
}


def _on_integers(node, *arrays, rescale):
    operands = (tensor and steps(tensor, codes) for tensor, codes in zip(node.inputs, arrays, strict=True))
    return _FORMULAS[node.op](node, rescale, *operands)


_SIGNED = ["QASYMM8_SIGNED*"]
on_codes("requantize_rounded_twice", _FORMULAS, QUANTIZED, _on_integers, rescale=rounded_twice)
on_codes("requantize_rounded_once", _FORMULAS, _SIGNED, _on_integers, rescale=rounded_once)
on_codes("requantize_in_f32", (*WEIGHTED, *MEANS, "mul", "concat", "quantize"), _SIGNED, _on_integers, rescale=_in_f32)
on_codes("requantize_truncated", _FORMULAS, ["QASYMM8_SIGNED"], _on_integers, allowance="one_step", rescale=_truncated)
on_codes(
    "requantize_with_8_fraction_bits",
    ("concat", "quantize"),
    QUANTIZED,
    _on_integers,
    allowance="one_step",
    rescale=_with_8_fraction_bits,
)

_SUMS, _WIDE = (*WEIGHTED, *MEANS), ["QSYMM16*"]
on_codes("requantize_64_bits_in_f64", _SUMS, _WIDE, _on_integers, rescale=_in_f64)
on_codes("requantize_64_bits_in_f32", (*_SUMS, "max_pool2d", "max_pool3d"), _WIDE, _on_integers, rescale=_in_f32)
on_codes(
    "requantize_with_15_bit_mantissa",
    WEIGHTED,
    _WIDE,
    _on_integers,
    allowance="one_step",
    rescale=_with_15_bit_mantissa,
)
