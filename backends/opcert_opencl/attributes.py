"""The kinds of value that an attribute can have."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Attribute:
    expected: str
    accepts: Callable[[Any], bool]
    ctype: str = ""
    """The type under which a formula can name it."""


def one_of(*choices: str) -> Attribute:
    return Attribute(f"one of {', '.join(choices)}", choices.__contains__)


def whole(least: int = -(2**31)) -> Attribute:
    expected = "a 32-bit integer" + f" of at least {least}" * (least >= 0)
    return Attribute(expected, lambda value: isinstance(value, int) and least <= value < 2**31, "int")


def wholes(count: int | None = None, least: int = -(2**31)) -> Attribute:
    each = whole(least)
    return Attribute(
        f"{count or 'several'} values, each {each.expected}",
        lambda value: isinstance(value, tuple) and count in (None, len(value)) and all(map(each.accepts, value)),
        f"int{count or 8}",
    )


POSITIONS = Attribute(
    "several integers", lambda value: isinstance(value, tuple) and all(isinstance(each, int) for each in value)
)
"""Of any size, since they are clamped to an axis before a kernel gets them."""
FLAG = Attribute("true or false", lambda value: isinstance(value, bool), "int")
NUMBER = Attribute("a number", lambda value: isinstance(value, int | float), "$number")
POSITIVE = Attribute("a positive number", lambda value: NUMBER.accepts(value) and value > 0, "float")
NOT_NEGATIVE = Attribute("a number of at least 0", lambda value: NUMBER.accepts(value) and value >= 0, "float")
LAYOUT = one_of("NHWC", "NCHW")
