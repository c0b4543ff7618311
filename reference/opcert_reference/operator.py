"""An operator on stored tensors. Types, layouts, overflow and fused activations are handled here for all."""

import inspect
import itertools
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import Any

import numpy as np

from opcert_reference.accuracy import storing
from opcert_reference.accuracy.rule import Call, Rule
from opcert_reference.formats import F32, Array, Float, Format, Integer, Quantized, clip
from opcert_reference.interval import Interval, hull

ACTIVATIONS = {"relu": (0, np.inf), "relu6": (0, 6), "relu1": (-1, 1)}
SHARED_ATTRIBUTES = frozenset({"activation", "layout", "overflow"})
"""No definition sees these."""
_FEW_CODES = 8


@dataclass(frozen=True)
class Use:
    """The formats and attributes of one use of an operator."""

    inputs: Sequence[Format | None]
    out: Format
    attrs: Mapping[str, Any]
    index: int = 0
    """Which output `out` is the format of. An operator with several has a use for each."""

    @cached_property
    def own_attrs(self) -> dict[str, Any]:
        return {name: value for name, value in self.attrs.items() if name not in SHARED_ATTRIBUTES}

    def applied(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """The function with the attributes bound, and the output's format if it has a keyword `out`."""
        return partial(function, **self.own_attrs, **({"out": self.out} if takes_format(function) else {}))


@cache
def takes_format(function: Callable[..., Any]) -> bool:
    return not isinstance(function, np.ufunc) and "out" in inspect.signature(function).parameters


@dataclass(frozen=True, slots=True)
class Bounds:
    """What a result may be."""

    stored: list[Interval]
    """The union of the values or codes that may be stored."""
    unrounded: list[Interval]

    @classmethod
    def either(cls, several: Sequence["Bounds"]) -> "Bounds":
        return cls(
            [one for each in several for one in each.stored], [one for each in several for one in each.unrounded]
        )


@dataclass(frozen=True)
class Operator:
    """A definition and its accuracy rule. Callers turn off NumPy's floating-point warnings."""

    definition: Callable[..., Any]
    rule: Rule
    always_stored: bool = False
    """Rounding to a quantized output is the operator's purpose, so fusion may not skip it."""
    several: bool = False
    """The definition gives a sequence of results."""

    def reals(self, use: Use, operands: Sequence[Array | None]) -> list[Array]:
        """The exact results for real operands, before they are stored."""
        if use.attrs.get("overflow") == "saturate" and isinstance(use.out, Integer) and use.out.max >> 32:
            raise ValueError("S64 can only wrap")
        result = use.applied(self.definition)(*(None if each is None else _to_nhwc(use, each) for each in operands))
        return [_from_nhwc(use, _activate(use, np.asarray(each))) for each in (result if self.several else [result])]

    def confined(self, use: Use, domain: Callable[..., Any], operands: Sequence[Array | None]) -> list[Array | None]:
        """The operands that a domain function replaces, and None for the others. It too sees channels last."""
        given = [None if each is None else _to_nhwc(use, each) for each in operands]
        pairs = zip(given, use.applied(domain)(*given), strict=True)
        return [None if after is before else _from_nhwc(use, np.asarray(after)) for before, after in pairs]

    def store(self, use: Use, real: Array) -> Array:
        """The value or code of the output's format that an exact result becomes."""
        if isinstance(use.out, Integer) and use.attrs.get("overflow") == "saturate":
            return use.out.saturate(real)
        return use.out.encode(real)

    def taps(self, use: Use, shapes: Sequence[tuple[int, ...] | None]) -> int:
        ones = (None if shape is None else _to_nhwc(use, np.ones(shape)) for shape in shapes)
        return self.rule.taps(self._call(use), ones)

    def headroom(self, use: Use, taps: int) -> int | None:
        """The largest magnitude of integer operands whose sum fits the output, if the operator sums integers."""
        if not isinstance(use.out, Integer) or taps * self.rule.degree == 1:
            return None
        return math.isqrt(use.out.max // taps) if self.rule.degree == 2 else use.out.max // taps

    def magnitude(self, use: Use, magnitudes: Sequence[Array | None]) -> Array:
        operands = (None if each is None else _to_nhwc(use, each) for each in magnitudes)
        return _from_nhwc(use, np.asarray(self.rule.magnitude(self._call(use), *operands)))

    def joined(
        self, use: Use, operands: Sequence[Interval | None], allowances: frozenset[str], addend: Interval
    ) -> Array:
        """The error if fusion makes an addend, of the result's shape, one more term of the operator's sum."""
        move = partial(_to_nhwc, use)
        given = (each and each.rearranged(move) for each in operands)
        error = self.rule.joined(self._call(use, allowances), addend.rearranged(move), *given)
        return _from_nhwc(use, np.asarray(error))

    def step(self, use: Use) -> float:
        """The real value of one unit of the integer that a quantized kernel rescales, or 0 if there is none."""
        return max(self._steps(use, self._call(use)), default=0.0)

    def bounds(
        self,
        use: Use,
        operands: Sequence[Interval | None],
        allowances: frozenset[str] = frozenset(),
        slack: Array | None = None,
    ) -> Bounds:
        """What the result may be, for real operands in these intervals. `slack` is the error that fusion may add."""
        call = self._call(use, allowances)
        channels_first = channels_first_rank(use.attrs.get("layout"))
        if channels_first:
            operands = [each.rearranged(partial(_to_nhwc, use)) if each else None for each in operands]
        union = [each for reading in self._readings(use, operands) for each in self.rule.bound(call, *reading)]
        union = _with_possible_nans(call, operands, union)
        if channels_first:
            union = [each.rearranged(partial(_from_nhwc, use)) for each in union]
        if slack is not None:
            union = [each.widen(slack) for each in union]
        if activated(use.attrs):
            union = [each.map(partial(_activate, use)) for each in union]
        return Bounds(self._stored(use, call, operands, union), union)

    def passed_on(self, use: Use, bounds: Bounds) -> Interval:
        """The real values that a later operator may read, since fusion may skip a rounding of storage."""
        out, stored = use.out, hull(bounds.stored)
        if isinstance(out, Integer):
            return stored
        if isinstance(out, Float):
            return hull([stored, *bounds.unrounded])
        if self.always_stored:
            return stored.map(out.decode)
        least, most = out.decode(np.array([out.min, out.max]))
        return hull(
            [stored.map(out.decode), *(each.map(partial(clip, low=least, high=most)) for each in bounds.unrounded)]
        )

    def choices(self, use: Use, bounds: Bounds) -> list[Interval]:
        """The real value of each code that a later operator may read, if the rounding must happen and leaves few."""
        if not (self.always_stored and isinstance(use.out, Quantized)):
            return []
        codes = hull(bounds.stored)
        count = int(np.max(codes.hi - codes.lo, initial=0)) + 1
        steps = range(count if count <= _FEW_CODES else 0)
        return [Interval.point(use.out.decode(np.minimum(codes.lo + step, codes.hi))) for step in steps]

    def _call(self, use: Use, allowances: frozenset[str] = frozenset()) -> Call:
        whole = use.applied(self.definition)
        f = (lambda *operands: whole(*operands)[use.index]) if self.several else whole
        return Call(f, use.own_attrs, use.inputs, use.out, use.index, allowances)

    def _readings(self, use: Use, operands: Sequence[Interval | None]) -> list[tuple[Interval | None, ...]]:
        """The operands as they are, and with the subnormals of any of them read as zero."""
        choices: list[Sequence[Interval | None]] = []
        for operand, fmt in zip(operands, use.inputs, strict=True):
            if operand and isinstance(fmt, Quantized) and isinstance(use.out, Float):
                # Dequantizing may be code * scale - zero_point * scale, with each product rounded to F32.
                choices.append([operand.widen(2 * F32.u * abs(fmt.zero_point) * fmt.scale)])
            elif operand is None or not isinstance(fmt, Float) or self.rule.subnormals == "kept":
                choices.append([operand])
            else:
                readings = operand.flushed(fmt)
                choices.append([hull(readings)] if self.rule.subnormals == "hull" else readings)
        return list(itertools.product(*choices))

    def _steps(self, use: Use, call: Call) -> list[float]:
        scales = [fmt.scale for fmt in use.inputs if isinstance(fmt, Quantized)]
        if not scales:
            return []
        if all(isinstance(scale, float) for scale in scales):
            return self.rule.steps(call, scales)
        return [step for each in np.broadcast(*map(np.ravel, scales)) for step in self.rule.steps(call, each)]

    def _stored(
        self, use: Use, call: Call, operands: Sequence[Interval | None], union: Sequence[Interval]
    ) -> list[Interval]:
        out = use.out
        if isinstance(out, Float):
            return [each for real in union for each in storing.as_float(real, out, self.rule.subnormals != "kept")]
        if isinstance(out, Integer):
            return [storing.as_integer(whole, out, use.attrs.get("overflow") == "saturate") for whole in union]
        divisors = self.rule.divisors(call, *operands)
        multipliers = [float(step / out.scale / each) for step in self._steps(use, call) for each in divisors]
        return [storing.as_codes(real, out, multipliers, "one_step" in call.allowances) for real in union]


def _with_possible_nans(call: Call, operands: Sequence[Interval | None], union: list[Interval]) -> list[Interval]:
    """Adds what follows if the operands that may be NaN are."""
    if all(each is None or each.maybe_nan is None for each in operands):
        return union
    values = [
        each and (each.lo if each.maybe_nan is None else np.where(each.maybe_nan, np.nan, each.lo)) for each in operands
    ]
    result = np.asarray(call.f(*values))
    if result.dtype.kind == "f":
        return [each.or_nan(np.isnan(result)) for each in union]
    return [*union, Interval.point(result)]


def activated(attrs: Mapping[str, Any]) -> bool:
    return bool(attrs.get("activation", "none") != "none")


def _activate(use: Use, result: Array) -> Array:
    if not activated(use.attrs):
        return result
    low, high = ACTIVATIONS[use.attrs["activation"]]
    return np.asarray(np.maximum(result, low)) if high == np.inf else clip(result, low, high)


def channels_first_rank(layout: object) -> int:
    """The rank of the tensors that a layout permutes, or 0 if it is the definitions' own."""
    return len(layout) if isinstance(layout, str) and layout.startswith("NC") else 0


def to_channels_first(rank: int) -> tuple[int, ...]:
    return 0, rank - 1, *range(1, rank - 1)


def _to_nhwc(use: Use, array: Array) -> Array:
    return array.transpose(0, *range(2, array.ndim), 1) if _permuted(use, array) else array


def _from_nhwc(use: Use, array: Array) -> Array:
    return array.transpose(to_channels_first(array.ndim)) if _permuted(use, array) else array


def _permuted(use: Use, array: Array) -> bool:
    return 0 < array.ndim == channels_first_rank(use.attrs.get("layout"))
