"""The parameters that make one case of a spec, and the values that each may take."""

import math
import re
import struct
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from opcert.spec.document import Map, Place
from opcert.spec.grammar import Attribute
from opcert.vocabulary.graph import Shape
from opcert.vocabulary.mistakes import unknown

STIMULI = (
    "ordinary",
    "every_sign",
    "small",
    "close",
    "selection",
    "winners",
    "ties",
    "lone_nan",
    "infinite_rows",
    "products",
    "sums",
    "long_sums",
    "one_sign",
    "revealing",
    "peaked",
    "shifted",
    "drifting",
    "faint",
    "huge",
    "minute",
    "masked",
    "spikes",
    "flat",
    "extremes",
    "every_value",
    "nan",
    "infinity",
    "every_pattern",
)
QUANTIZATIONS = (
    "distinct",
    "shared",
    "same_scale",
    "precise",
    "like_first",
    "like_last",
    "pinned",
    "pinned_inputs",
    "fixed",
    "powers",
    "ends",
    "narrow",
    "tiny",
)
CASE_DEFAULTS = {
    "stimuli": "ordinary",
    "quantization": "distinct",
    "span": 8,
    "channel_axis": None,
    "constant": "auto",
    "focus": "all",
    "rest": None,
    "alias": "none",
    "same": False,
    "gaps": "none",
    "unaligned": "none",
    "keep": "none",
}
GROUP_KEYS = ("for", "except", "tier", "where", "rows", "zip", "pairwise", "sample")
"""Keys of a group that are not parameters."""

Values = Mapping[str, Any]


@dataclass(frozen=True)
class Parameter:
    convert: Callable[[Any], Any]
    """Gives the value in its hashable form, or raises ValueError."""
    every: Sequence[Any] = ()
    """What `all` stands for."""

    def checked(self, value: Any, place: Place) -> Any:
        try:
            return self.convert(value)
        except ValueError as error:
            raise place.mistake(str(error)) from None


def lookup(parameters: Mapping[str, Parameter], name: str, place: Place, also: Collection[str] = ()) -> Parameter:
    if name not in parameters:
        raise place.mistake(unknown("key", name, (*parameters, *also)))
    return parameters[name]


def row(parameters: Mapping[str, Parameter], written: Map) -> dict[str, Any]:
    """One value for each of some parameters."""
    return {name: lookup(parameters, name, at).checked(value, at) for name, value, at in written.entries()}


def _whole(value: Any) -> int:
    if type(value) is not int or not -(2**63) <= value < 2**63:
        raise ValueError(f"expected a whole number, not {value!r}")
    return value


def _number(value: Any) -> float:
    if type(value) is not float and type(value) is not int:
        raise ValueError(f"expected a number, not {value!r}")
    if type(value) is int:
        return _whole(value)
    if math.isfinite(value) and abs(value) > 3.4028235e38:
        raise ValueError(f"{value} is beyond the range of F32")
    return value


def _power_of_two(value: Any) -> float:
    if math.frexp(_number(value))[0] != 0.5:
        raise ValueError(f"expected a power of two, not {value!r}")
    return _number(value)


def _flag(value: Any) -> bool:
    if type(value) is not bool:
        raise ValueError(f"expected true or false, not {value!r}")
    return value


def _wholes(value: Any) -> tuple[int, ...]:
    if not isinstance(value, list | tuple):
        raise ValueError(f"expected a list such as [2, 3], not {value!r}; an axis of such lists reads [[2, 3], [4, 5]]")
    return tuple(map(_whole, value))


def _size(value: Any) -> int:
    if _whole(value) < 0:
        raise ValueError(f"a size cannot be {value}")
    return int(value)


def _shape(value: Any) -> Shape:
    return tuple(map(_size, _wholes(value)))


def choice(what: str, choices: Sequence[str]) -> Parameter:
    spellings = {each.lower(): each for each in choices}

    def convert(value: Any) -> str:
        if not isinstance(value, str) or value.lower() not in spellings:
            raise ValueError(unknown(what, value, choices))
        return spellings[value.lower()]

    return Parameter(convert, choices)


def tensors(names: Collection[str], variadic: Collection[str], words: Sequence[str], several: bool) -> Parameter:
    """Names a tensor, several in a list, or one of a few words. Those of a variadic x are x0, x1 and so on."""

    def one(value: Any) -> str:
        if not isinstance(value, str) or not (value in (*names, *words) or re.sub(r"\d+$", "", value) in variadic):
            raise ValueError(unknown("tensor", value, (*names, *words)))
        return value

    return Parameter(
        lambda value: tuple(map(one, value)) if several and isinstance(value, list) and value else one(value)
    )


def input_shape(optional: bool, variadic: bool) -> Parameter:
    def convert(value: Any) -> Any:
        if value == "auto" or (value == "none" and optional):
            return value
        if variadic and isinstance(value, list) and value:
            return tuple(map(_shape, value))
        return _shape(None if variadic else value)

    return Parameter(convert)


NUMBER, POWER_OF_TWO = Parameter(_number), Parameter(_power_of_two)
SIZE, SHAPE, FLAG = Parameter(_size), Parameter(_shape), Parameter(_flag, (False, True))


def for_attribute(attribute: Attribute, place: Place) -> Parameter:
    if (attribute.type is None) == (attribute.values is None):
        raise place.mistake("an attribute needs either `type` or `values`")
    if attribute.type is None:
        return choice("value", attribute.values or ())
    return {"int": Parameter(_whole), "number": NUMBER, "bool": FLAG, "ints": Parameter(_wholes)}[attribute.type]


def as_passed(value: Any) -> Any:
    """An attribute as backends get it: runtimes hold fractions in F32, so the reference does too."""
    return struct.unpack("f", struct.pack("f", value))[0] if type(value) is float else value


def shape_from(template: Sequence[int | str], values: Values) -> Shape:
    """A name that holds a list stands for several axes, except in a product."""
    shape: list[int] = []
    for term in template:
        factors = [term] if isinstance(term, int) else [values[name.strip()] for name in term.split("*")]
        lists = [each if isinstance(each, tuple) else (each,) for each in factors]
        shape += lists[0] if len(lists) == 1 else [math.prod(map(math.prod, lists))]
    return tuple(shape)
