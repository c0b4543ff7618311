"""A kernel's body and parameters, and the two ways for its numbers to reach it: in a buffer, or compiled in."""

from array import array
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

Part = Literal["value", "memory", "image", "view", "scale", "scales", "channel", "zero_point"]

_WORDS = {"float": 1} | {
    f"{name}{lanes if lanes > 1 else ''}": words * lanes
    for name, words in (("int", 1), ("long", 2))
    for lanes in (1, 2, 4, 8, 16)
}


class Parameter(NamedTuple):
    """A kernel's parameter: one of a step's values, or a part of one of its operands."""

    ctype: str
    step: int
    name: str
    part: Part = "value"


@dataclass(frozen=True)
class KernelText:
    name: str
    parameters: Mapping[str, Parameter]
    """By identifier."""
    body: str

    @cached_property
    def numbers(self) -> dict[str, Parameter]:
        return {name: each for name, each in self.parameters.items() if each.ctype in _WORDS}

    @cached_property
    def buffers(self) -> dict[str, Parameter]:
        """Images too."""
        return {name: each for name, each in self.parameters.items() if each.ctype not in _WORDS}

    @cached_property
    def general(self) -> str:
        """The definition from its parameters on. Its last argument holds the bytes of all its numbers."""
        loads = (f"vload{count}(0, words + {at})" if count > 1 else f"words[{at}]" for at, count in self._places())
        return self._definition([*self._declarations(), "constant int *words"], loads)

    def specialized(self, numbers: bytes, in_place: bool) -> str:
        """The same with those bytes compiled in. Unless it works in place, loads may also pass stores."""
        words = list(map(str, array("i", numbers)))
        literals = (_literal(words[at : at + count]) for at, count in self._places())
        declarations = [each if in_place else each.replace("* ", "*restrict ") for each in self._declarations()]
        return self._definition(declarations, literals)

    def _declarations(self) -> list[str]:
        return [f"{each.ctype} {name}" for name, each in self.buffers.items()]

    def _places(self) -> Iterator[tuple[int, int]]:
        """Each number's first word, and how many it has."""
        at = 0
        for each in self.numbers.values():
            yield at, _WORDS[each.ctype]
            at += _WORDS[each.ctype]

    def _definition(self, declarations: list[str], bits: Iterator[str]) -> str:
        numbers = "".join(
            f"    const {each.ctype} {name} = as_{each.ctype}({value});\n"
            for (name, each), value in zip(self.numbers.items(), bits, strict=True)
        )
        return "(\n    " + ",\n    ".join(declarations) + f"\n) {{\n{numbers}{self.body}}}\n"


def _literal(words: list[str]) -> str:
    return f"(int{len(words)})({', '.join(words)})" if len(words) > 1 else f"(int){words[0]}"
