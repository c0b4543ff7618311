"""The stimuli that each value of a case's `stimuli` parameter stands for."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import inf, nan
from typing import Literal

import numpy as np

from opcert.case import floats, integers, revealing, rows
from opcert.case.evaluation import format_of
from opcert.case.source import Slot
from opcert.vocabulary.dtypes import Array

Severity = Literal["ordinary", "extreme", "special"]
"""Ordinary values, finite extremes, or NaN and infinity."""
Fill = Callable[[Slot], Array]


@dataclass(frozen=True)
class Draw:
    """How one stimulus fills a float, an integer and a quantized tensor."""

    name: str
    for_floats: Fill
    for_integers: Fill = integers.moderate
    for_codes: Fill = integers.uniform
    severity: Severity = "ordinary"
    weights: "Draw | None" = None
    """Another way for weights."""
    fits_output: bool = True
    """A quantized output's range covers this stimulus's results."""

    def fill(self, slot: Slot) -> Array:
        if self.weights and slot.part == "weights":
            return self.weights.fill(slot)
        tensor = slot.tensor
        if tensor.dtype.kind == "float":
            return self.for_floats(slot)
        return self.for_integers(slot) if tensor.scale is None else self.for_codes(slot)


def _extreme(name: str, for_floats: Fill, for_integers: Fill, severity: Severity = "extreme") -> Draw:
    return Draw(name, for_floats, for_integers, for_integers, severity, fits_output=False)


def _specials(*values: float) -> tuple[Draw, ...]:
    ways = {"lanes": floats.lanes, "runs": floats.runs}
    return DENSE, *(
        _extreme(name, partial(way, specials=values), integers.uniform, "special") for name, way in ways.items()
    )


def _turn(name: str, way: Callable[..., Array], turn: int, severity: Severity = "ordinary") -> Draw:
    fill = partial(way, turn=turn)
    return Draw(name, fill, fill, fill, severity)


def _turns(way: Callable[..., Array], *names: str, severity: Severity = "ordinary") -> tuple[Draw, ...]:
    return tuple(_turn(name, way, turn, severity) for turn, name in enumerate(names))


def holding(value: float) -> Draw:
    def fill(slot: Slot) -> Array:
        return format_of(slot.tensor).encode(np.full(slot.shape, value))

    return Draw(str(value), fill, fill, fill)


def _drifting(name: str, direction: int) -> Draw:
    whole = partial(integers.drifting, direction=direction)
    return Draw(name, partial(floats.drifting, direction=direction), whole, whole)


def _turning(operand: int) -> Draw:
    """The stimulus before, with one operand mirrored."""

    def fill(slot: Slot) -> Array:
        assert slot.previous is not None
        return _MIRRORED.fill(slot) if slot.position == operand % slot.operands else slot.previous

    return Draw("one mirrored", fill, fill, fill)


DENSE = Draw("dense", floats.dense)
# With every sign turned, each element takes both sides of a relu, a maximum or a comparison.
_MIRRORED = Draw("mirrored", floats.mirrored, integers.mirrored, integers.mirrored)
_WIDE = _extreme("wide", floats.spread, integers.wide)
_SMALL = Draw("small", floats.grid, integers.small)
_CLOSE = Draw("close", floats.close, integers.close, integers.close_codes)
_PEAKED = Draw("peaked", floats.peaked, integers.peaked, integers.peaked)
_SHIFTED = Draw("shifted", floats.shifted, severity="extreme")
_FAINT = Draw("faint", floats.faint, severity="extreme")
_HUGE, _MINUTE = (
    Draw(name, partial(floats.scaled, direction=direction), for_codes=integers.biased, severity="extreme")
    for name, direction in (("huge", 1), ("minute", -1))
)
_MASKED = Draw("masked", floats.masked, severity="extreme")
_HIGH = Draw("high", floats.high, integers.high, integers.high, "extreme")
_LOW = Draw("low", floats.low, integers.low, integers.low, "extreme")
_FLAT = Draw("flat", floats.flat, integers.flat, integers.flat)
_REVEALING = tuple(
    Draw(name, fill := partial(revealing.fill, wrapping=wrapping), fill, weights=DENSE)
    for name, wrapping in (("last diagonal", False), ("diagonals", True))
)

# The last stimulus of a plan keeps the constants of the one before it, so that one workload runs on both.
# A plan of extreme or special values starts with ordinary ones, so that a verdict can say which it takes to fail.
_PLANS: dict[str, tuple[Draw, ...]] = {
    "ordinary": (DENSE, _MIRRORED, Draw("grid", floats.grid)),
    "every_sign": (DENSE, *map(_turning, (0, 1, 0, 2, 0, 1, 0))),
    "small": (_SMALL, _SMALL),
    "close": (_CLOSE, DENSE, _MIRRORED),
    "selection": (DENSE, Draw("negative", floats.negative, integers.negative, integers.negative), _PEAKED),
    "winners": _turns(rows.winners, "winners", "negative winners", "positive winners"),
    "ties": (
        _turn("tied", rows.tied, 0),
        _turn("neighbours", rows.neighbours, 0),
        _turn("level", rows.level, 0, "extreme"),
    ),
    "lone_nan": (DENSE, *_turns(rows.lone_nan, "lone NaN", "NaN among others", severity="special")),
    "infinite_rows": (DENSE, *_turns(rows.infinite, "infinite rows", "one finite lane", severity="special")),
    "products": _turns(rows.factors, "negative factors", "sparse factors", "dense factors"),
    "sums": (Draw("exact", floats.exact), Draw("sparse", floats.sparse), DENSE),
    "long_sums": tuple(Draw(f"third {n + 1}", partial(floats.third, which=n)) for n in range(3)),
    "one_sign": (Draw("high by low", floats.high, integers.high, integers.high, "extreme", weights=_LOW), _HIGH, _LOW),
    "revealing": (DENSE, *_REVEALING),
    "peaked": (_PEAKED, _PEAKED),
    "shifted": (DENSE, _SHIFTED, Draw("distant", floats.distant, severity="extreme")),
    "drifting": tuple(_drifting(*each) for each in (("rising", 1), ("falling", -1))),
    "faint": (DENSE, _FAINT, _FAINT),
    "spikes": (DENSE, *[_extreme("spikes", partial(floats.lanes, specials=(200, 1000)), integers.loud)] * 2),
    "huge": (DENSE, _HUGE, _HUGE),
    "minute": (DENSE, _MINUTE, _MINUTE),
    "masked": (DENSE, _MASKED, _MASKED),
    "flat": (DENSE, _FLAT, _FLAT),
    "extremes": (DENSE, _extreme("limits", floats.limits, integers.limits), _WIDE),
    "every_value": (DENSE, _extreme("every value", partial(floats.every, finite=True), integers.every)),
    "every_pattern": (DENSE, _extreme("every pattern", partial(floats.every, finite=False), integers.every, "special")),
    "nan": _specials(nan, nan),
    "infinity": _specials(-inf, inf),
}

# In place, a kernel that skips an element leaves the input there, which must not pass for the result every time.
_IN_PLACE = (DENSE, _MIRRORED, Draw("loud", floats.loud, integers.wide, integers.loud))


def plan(name: str, usual: str, integer: bool, in_place: bool) -> tuple[Draw, ...]:
    """`usual` names the spec's default plan, whose first stimulus leads those of extreme and special values."""
    if name == "ordinary" and in_place:
        return _IN_PLACE
    if name in ("ordinary", "sums") and integer:
        return DENSE, _MIRRORED, _WIDE
    first, *rest = _PLANS[name]
    return (_PLANS[usual][0] if first is DENSE and rest[0].severity != "ordinary" else first, *rest)
