"""Type signatures: which type each of an operator's tensors has."""

import itertools
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from opcert.spec import document
from opcert.spec.document import Map, Place
from opcert.spec.grammar import Input
from opcert.vocabulary.dtypes import DTYPES, DType, names_in
from opcert.vocabulary.ids import Globs
from opcert.vocabulary.mistakes import unknown

_TAGS = ("float", "integer", "quantized", "bool", "8-bit", "16-bit", "32-bit", "64-bit", "uniform")


@dataclass(frozen=True)
class Signature:
    label: str
    base: DType
    """The first type named, which tensors have unless something says otherwise."""
    named: Mapping[str, DType]

    def input(self, name: str, declared: Input) -> DType:
        if name in self.named:
            return self.named[name]
        if declared.type == "real":
            return self.base if self.base.kind == "float" else DTYPES["F32"]
        if declared.part == "bias" and self.base.kind == "quantized":
            return DTYPES["S32" if self.base.storage.itemsize == 1 else "S64"]
        if declared.type and declared.type.upper() in DTYPES:
            return DTYPES[declared.type.upper()]
        return self.named.get(declared.type or name, self.base)

    @property
    def tags(self) -> set[str]:
        tags = {self.base.kind, f"{8 * self.base.storage.itemsize}-bit"}
        return tags if self.named else tags | {"uniform"}


def dtype(name: Any, place: Place) -> DType:
    if not isinstance(name, str) or name.upper() not in DTYPES:
        raise place.mistake(unknown("type", name, DTYPES))
    return DTYPES[name.upper()]


def parse(written: Any, place: Place, inputs: Sequence[str], outputs: Sequence[str]) -> dict[str, Signature]:
    """The signatures by label. A list inside a mapping stands for one signature for each of its types."""
    signatures = []
    for item, at in document.items(written, place):
        if not isinstance(item, Map):
            signatures.append(Signature(dtype(item, at).name, dtype(item, at), {}))
            continue
        for name in item:
            if name not in (*inputs, *outputs):
                raise item.places[name].mistake(unknown("tensor", name, (*inputs, *outputs)))
        names = [name for name in (*inputs, *outputs) if name in item]
        if not names:
            raise at.mistake("this signature names no type")
        choices = [[dtype(*each) for each in document.items(item[name], item.places[name])] for name in names]
        for chosen in itertools.product(*choices):
            named = dict(zip(names, chosen, strict=True))
            parts = ["+".join(named[name].name for name in inputs if name in named)]
            parts += [named[name].name for name in outputs if name in named]
            signatures.append(Signature("-to-".join(filter(None, parts)), chosen[0], named))
    return {each.label: each for each in signatures}


def matching(written: Map, signatures: Collection[Signature]) -> frozenset[str]:
    """The labels that the `for` key admits and the `except` key does not."""
    labels = _named(written, "for", signatures) if "for" in written else frozenset(each.label for each in signatures)
    return labels - _named(written, "except", signatures) if "except" in written else labels


def _named(written: Map, key: str, signatures: Collection[Signature]) -> frozenset[str]:
    """By a tag of the first type, or a glob over the label."""
    words = []
    for word, at in document.items(written[key], written.places[key]):
        for name in [] if word in _TAGS or "*" in str(word) else names_in(str(word)):
            if name.upper() not in DTYPES:
                raise at.mistake(unknown("type", name, (*DTYPES, *_TAGS)))
        words.append(str(word))
    globs = Globs(word for word in words if word not in _TAGS)
    return frozenset(each.label for each in signatures if each.tags.intersection(words) or globs.match(each.label))
