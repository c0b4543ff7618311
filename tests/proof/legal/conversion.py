"""cast, quantize, dequantize and fake_quantize."""

import numpy as np

from proof.legal.plain import plain
from proof.legal.storage import F32, narrow, scales, steps, wide
from proof.legal.variants import on_codes, on_reals


def _codes(x, scale, zero_point, least, most):
    """By a reciprocal, with the zero point added before the rounding, and ties upwards."""
    return np.clip(np.floor(x * (1 / F32(scale)) + F32(zero_point + 0.5)), least, most)


def _quantize(node, x):
    (out,) = node.outputs
    limits = np.iinfo(out.dtype.storage)
    return steps(out, _codes(x, scales(out), out.zero_point, limits.min, limits.max))


def _dequantize_in_own_type(node, codes):
    (x,) = node.inputs
    return wide(steps(x, codes)) * narrow(node)(scales(x))


def _fake_quantize_by_reciprocal(node, x):
    scale, zero_point = node.attrs["scale"], node.attrs["zero_point"]
    return (_codes(x, scale, zero_point, *node.attrs["codes"]) - zero_point) * F32(scale)


def _fake_quantize_divided(node, x):
    scale, limits = F32(node.attrs["scale"]), wide(node.attrs["codes"]) - node.attrs["zero_point"]
    return np.clip(np.rint(x / scale), *limits) * scale


def _fake_quantize_between_limits(node, x):
    """Knows only the least and the greatest value and the number of levels, as OpenVINO's FakeQuantize does."""
    codes = wide(node.attrs["codes"])
    low, high = (codes - node.attrs["zero_point"]) * F32(node.attrs["scale"])
    steps_between = codes[1] - codes[0]
    level = np.rint((np.clip(x, low, high) - low) / (high - low) * steps_between)
    return level * ((high - low) / steps_between) + low


on_reals("cast_through_f32", "cast", ["*-to-*F16", "S32-to-*8", "S32-to-S16", "S*-to-F32"], plain)
on_reals("quantize_divided", "quantize", ["F*"], plain)
on_reals("quantize_by_reciprocal", "quantize", ["*"], _quantize)
on_reals("dequantize_in_f32", "dequantize", ["*"], plain)
on_codes("dequantize_in_own_type", "dequantize", ["*-to-F16"], _dequantize_in_own_type)
on_reals("fake_quantize_divided", "fake_quantize", ["*"], _fake_quantize_divided)
on_reals("fake_quantize_by_reciprocal", "fake_quantize", ["*"], _fake_quantize_by_reciprocal)
on_reals("fake_quantize_between_limits", "fake_quantize", ["*"], _fake_quantize_between_limits)
