"""Type signatures: the names of an operator's input types, then of its output's."""

from collections.abc import Iterable
from itertools import product

Signatures = frozenset[tuple[str, ...]]

FLOATS = ("F32", "F16", "BF16")
INTEGERS = ("S64", "S32", "S16", "S8", "U8")
QUANTIZED = ("QASYMM8", "QASYMM8_SIGNED", "QSYMM8", "QSYMM16")
REALS = FLOATS + QUANTIZED
NUMBERS = REALS + INTEGERS
ALL = (*NUMBERS, "BOOL")


def signatures(pattern: str, types: Iterable[str]) -> Signatures:
    """The pattern, such as "T T BOOL", with each of the types in the place of T."""
    return frozenset(tuple(name if word == "T" else word for word in pattern.split()) for name in types)


def conversions(sources: Iterable[str], targets: Iterable[str]) -> Signatures:
    return frozenset(product(sources, targets))
