"""Chooses the scales and zero points of a case's tensors."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from opcert.case.evaluation import code_range
from opcert.case.source import Source
from opcert.spec.grammar import Input
from opcert.vocabulary.dtypes import Array
from opcert.vocabulary.graph import Tensor

_COPYING = ("shared", "precise", "like_first", "like_last", "pinned")
"""The styles in which an output has the parameters of an input."""
_CHANNEL_SPAN = 100
_MARGIN = 1.0137
"""Keeps a range of round numbers off the edges at which its scale is rounded."""


class Quantizer:
    """One for each case. `style` is its `quantization` parameter. An input's codes cover one to four times `span`."""

    def __init__(self, style: str, span: float, source: Source) -> None:
        self._style, self._span, self._source = style, span, source
        self._inputs: list[Tensor] = []
        """The data so far, without weights."""

    def input(self, tensor: Tensor, declared: Input, channel_axis: int, taps: int) -> Tensor:
        if declared.part == "weights" or tensor.dtype.per_channel:
            return self._weights(tensor, channel_axis, taps)
        if self._style in ("shared", "precise") and self._inputs:
            return _like(tensor, self._inputs[0])
        codes = code_range(tensor.dtype)
        steps = codes.max - codes.min + 1
        source = Source(tensor.name, 0) if self._style.startswith("pinned") else self._source
        if declared.values in ("positive", "not_negative"):
            zero_point = codes.min
        elif self._style == "ends":
            zero_point = codes.max if self._source.integer(0, 1) else codes.min
        else:
            zero_point = source.integer(codes.min + steps // 8, codes.max - steps // 8)
        scale: float | tuple[float, ...] | None = self._scale(source.integer(0, 1), source) * self._span / steps
        if self._style == "same_scale" and self._inputs:
            scale = self._inputs[0].scale
        self._inputs.append(_with(tensor, scale, zero_point))
        return self._inputs[-1]

    def output(
        self, tensor: Tensor, results: Sequence[Array], fixed: tuple[float, float] | None, step: float
    ) -> Tensor:
        """Fits the codes to the results. `step` is the real value of one unit of what the kernel rescales."""
        if self._style in _COPYING and self._inputs:
            return _like(tensor, self._inputs[-(self._style == "like_last")])
        if self._style == "same_scale" and self._inputs:
            return self.input(tensor, Input(), 0, 1)
        codes = code_range(tensor.dtype)
        steps = codes.max - codes.min + 1
        values = np.concatenate([each.ravel() for each in results])
        values = values[np.isfinite(values)]
        least, most = float(values.min(initial=0)), float(values.max(initial=0))
        # Results that would span only a few of the fixed codes, as in a long softmax, get fitted ones.
        if self._style == "fixed" and fixed and (most - least) * 16 > fixed[1] - fixed[0]:
            least, most = (-max(map(abs, fixed)), max(map(abs, fixed))) if tensor.dtype.symmetric else fixed
            scale, share = (most - least) / steps, -least / (most - least)
        else:
            if tensor.dtype.symmetric:
                least, most = -max(most, -least), max(most, -least)
            # A few results may nearly cancel, and no converter would fit a range to that.
            span = max(most - least, step * steps / 4 if values.size < 16 else step) or 1.0
            share = -least / (most - least or 1.0)
            if self._style == "ends" and not tensor.dtype.symmetric:
                span, share = max(most, -least, span / 2), float(-least > most * _MARGIN)
            elif self._style in ("narrow", "tiny"):
                span, share = span / (4 if self._style == "narrow" else 2**22), 0.25 + share / 2
            else:  # spare codes on both sides, so that saturation cannot stand in for a relu or a clamp
                below, above = self._source.integer(2, 8) / 64, self._source.integer(2, 8) / 64
                span, share = span * (1 + below + above), (share + below) / (1 + below + above)
            scale = self._fitted(span * _MARGIN / (steps - 1))
        zero_point = min(codes.min + int(share * steps + 0.4863), codes.max)
        return _with(tensor, scale, zero_point)

    def by_channel(self, tensor: Tensor, axis: int) -> Tensor:
        """The tensor with scales that all differ, from a tenth of its one scale to ten times it."""
        assert isinstance(tensor.scale, float)
        count = tensor.shape[axis]
        places = np.argsort(self._source.words((count,)), kind="stable") / max(count - 1, 1)
        scales = tensor.scale / 10 * (1 + (_CHANNEL_SPAN - 1) * places * places)
        return replace(tensor, scale=tuple(scales.astype(np.float32).tolist()), channel_axis=axis)

    def _weights(self, tensor: Tensor, channel_axis: int, taps: int) -> Tensor:
        scale = self._scale(2 - 8 * tensor.dtype.storage.itemsize - taps.bit_length() // 2, self._source)
        if tensor.dtype.per_channel:
            return self.by_channel(replace(tensor, scale=scale), channel_axis)
        codes = code_range(tensor.dtype)
        zero_point = (codes.min + codes.max + 1) // 2 + self._source.integer(-20, 20)
        if self._style == "ends":
            zero_point = codes.max if self._source.integer(0, 1) else codes.min
        return _with(tensor, scale, zero_point)

    def _scale(self, exponent: int, source: Source) -> float:
        """Usually 15 significant bits: more than F16 holds, yet a code times the scale is exact in F32."""
        if self._style in ("powers", "tiny"):
            return 2.0 ** (exponent + source.integer(0, 1))
        bits = 24 if self._style == "precise" else 15
        return math.ldexp(source.integer(1 << bits - 1, (1 << bits) - 1), exponent - bits + 1)

    def _fitted(self, least: float) -> float:
        """Rounded up to 5 bits, so that a reference's last bits cannot change it; the other 10 are drawn."""
        fraction, exponent = math.frexp(min(max(least, 2.0**-60), 2.0**60))
        if self._style in ("powers", "tiny"):
            return 2.0**exponent
        return math.ldexp((math.ceil(fraction * 32) << 10) + self._source.integer(0, 1023), exponent - 15)


def _like(tensor: Tensor, model: Tensor) -> Tensor:
    """With the model's range, even if its codes have another sign or width."""
    ours, theirs = code_range(tensor.dtype), code_range(model.dtype)
    finer = (ours.max - ours.min + 1) / (theirs.max - theirs.min + 1)
    assert isinstance(model.scale, float)
    return _with(tensor, model.scale / finer, ours.min + int((model.zero_point - theirs.min) * finer))


def _with(tensor: Tensor, scale: float | tuple[float, ...] | None, zero_point: int) -> Tensor:
    return replace(tensor, scale=scale, zero_point=0 if tensor.dtype.symmetric else zero_point)


def bias(tensor: Tensor, x: Tensor, weights: Tensor) -> Tensor:
    """Its scale is that of the products."""
    scale = (np.asarray(x.scale) * np.asarray(weights.scale)).astype(np.float32).tolist()
    return (
        replace(tensor, scale=tuple(scale), channel_axis=0) if isinstance(scale, list) else replace(tensor, scale=scale)
    )
