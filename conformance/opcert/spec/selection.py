"""Chooses the cases of a run."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from opcert.spec import smoke
from opcert.spec.catalogue import Catalogue
from opcert.spec.groups import INVALID, Row
from opcert.spec.operator import Spec
from opcert.spec.signatures import Signature
from opcert.vocabulary.ids import Globs
from opcert.vocabulary.mistakes import Mistake, unknown

Tier = Literal["smoke", "standard", "full"]


@dataclass(frozen=True)
class Selection:
    tier: Tier = "standard"
    globs: tuple[str, ...] = ()
    shard: tuple[int, int] = (1, 1)


@dataclass(frozen=True, slots=True)
class Group:
    """The selected cases of one operator, signature and group, in the order in which they run."""

    spec: Spec
    signature: Signature
    name: str
    rows: Sequence[Row]

    @property
    def key(self) -> str:
        return f"{self.spec.name}/{self.signature.label}/{self.name}"

    @property
    def invalid(self) -> bool:
        return self.name == INVALID

    @property
    def ids(self) -> list[str]:
        key = self.key
        return [f"{key}/{row.name}" for row in self.rows]


def select(catalogue: Catalogue, selection: Selection) -> list[Group]:
    """A glob that matches nothing is a mistake, since a typo would otherwise look like a pass."""
    groups = list(_matching(catalogue, selection))
    for pattern in selection.globs:
        one = Globs([pattern])
        if not any(one.match(each) for group in groups if one.may_match_under(group.key) for each in group.ids):
            raise Mistake(
                f"--select {pattern!r} matches no case of the {selection.tier} tier: {_why(catalogue, pattern)}"
            )
    index, count = selection.shard
    return [group for group in groups if zlib.crc32(group.key.encode()) % count == index - 1]


def _matching(catalogue: Catalogue, selection: Selection) -> Iterator[Group]:
    globs = Globs(selection.globs or ["*"])
    for operator in filter(globs.may_match_under, catalogue.names):
        spec = catalogue[operator]
        picks = smoke.picks(catalogue, operator) if selection.tier == "smoke" else None
        for label, signature in spec.signatures.items():
            for name, written in catalogue.rows(operator).items():
                key = f"{operator}/{label}/{name}"
                if not globs.may_match_under(key):
                    continue
                tiered = (row for row in written if label in row.labels and (selection.tier == "full" or not row.full))
                rows = list({row.name: row for row in tiered}.values())
                if picks is not None:
                    rows = [row for row in rows if (label, name, row.name) in picks]
                if not globs.match(key):
                    rows = [row for row in rows if globs.match(f"{key}/{row.name}")]
                if rows:
                    yield Group(spec, signature, name, rows)


def _why(catalogue: Catalogue, pattern: str) -> str:
    """Names the first part of the pattern that is plainly wrong."""
    operator, label, group, *_ = (*pattern.split("/"), "*", "*")
    if not any(map(Globs([operator]).match, catalogue.names)):
        return unknown("operator", operator, catalogue.names)
    if operator in catalogue.names:
        for what, part, names in (
            ("types", label, catalogue[operator].signatures),
            ("group", group, catalogue.rows(operator)),
        ):
            if not any(map(Globs([part]).match, names)):
                return unknown(what, part, names)
    return "`opcert list` prints the ids, which read operator/types/group/parameters"
