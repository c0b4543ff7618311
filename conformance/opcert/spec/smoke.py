"""Picks the smoke tier: the few small cases of a spec that are likeliest to show a fault."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from opcert.spec.groups import Row
from opcert.spec.operator import Spec
from opcert.spec.signatures import Signature

MAX_ELEMENTS = 8192
"""In all of a case's inputs together."""


def picks(spec: Spec, groups: Mapping[str, Sequence[Row]]) -> set[tuple[str, str, str]]:
    """Signatures' labels, groups and rows. Each group is tried in each class of types, which mostly share a kernel."""
    classes: dict[str, list[str]] = {}
    for signature in spec.signatures.values():
        classes.setdefault(_class(signature), []).append(signature.label)
    chosen, uses = set(), Counter[str]()
    for name, rows in groups.items():
        small = [row for row in rows if not row.full and _elements(spec, row) <= MAX_ELEMENTS]
        met = Counter[tuple[str, object]]()
        for labels in classes.values():
            candidates = [row for row in small if row.labels.intersection(labels)]
            for _ in range(_quota(len(candidates))):
                row = max(candidates, key=lambda each: _promise(spec, each, met))
                label = min((each for each in labels if each in row.labels), key=uses.__getitem__)
                met.update(row.values.items())
                uses[label] += 1
                chosen.add((label, name, row.name))
    return chosen


def _class(signature: Signature) -> str:
    return signature.base.name if signature.base.name == "F32" else signature.base.kind


def _quota(candidates: int) -> int:
    return min(candidates, 1)


def _elements(spec: Spec, row: Row) -> int:
    values = spec.completed(row.values)
    shapes = [shape for name in spec.file.inputs for shape in spec.shapes(name, values)]
    return sum(map(math.prod, shapes or [values["shape"]]))


def _promise(spec: Spec, row: Row, met: Counter[tuple[str, object]]) -> tuple[float, int]:
    """Values away from the defaults that other picks have not met; then sizes that leave a long tail."""
    novelty = sum(0.5 ** met[each] for each in row.values.items() if each[1] != spec.defaults.get(each[0]))
    return novelty, _elements(spec, row)
