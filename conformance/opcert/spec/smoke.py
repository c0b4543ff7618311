"""Picks the smoke tier: the few small cases of a spec that between them have the most features."""

import heapq
import itertools
import math
from collections.abc import Hashable, Iterator, Mapping, Sequence

from opcert.spec.groups import Row
from opcert.spec.operator import Spec
from opcert.spec.signatures import Signature

MAX_ELEMENTS = 8192
"""In all of a case's inputs together."""
_CANDIDATES = 40
"""Of one group and signature."""

Pick = tuple[str, str, str]
"""A signature's label, a group and a row."""


def picks(spec: Spec, groups: Mapping[str, Sequence[Row]]) -> set[Pick]:
    """Greedily, by the weight of the features that no earlier pick has. Larger specs get more picks."""
    features: dict[Pick, dict[Hashable, float]] = {}
    total = 0
    for name, rows in groups.items():
        small = [(row, size) for row in rows if not row.full and (size := _elements(spec, row)) <= MAX_ELEMENTS]
        for turn, (label, signature) in enumerate(spec.signatures.items()):
            own = [each for each in small if label in each[0].labels]
            total += len(own)
            stride = len(own) // _CANDIDATES + 1
            for row, size in own[turn % stride :: stride]:
                features[label, name, row.name] = dict(_features(spec, signature, name, row, size))
    heap = [(-sum(each.values()), order, pick) for order, (pick, each) in enumerate(features.items())]
    heapq.heapify(heap)
    chosen: set[Pick] = set()
    met: set[Hashable] = set()
    while heap and len(chosen) < 1.4 * math.sqrt(total):
        _, order, pick = heapq.heappop(heap)
        entry = (-sum(weight for feature, weight in features[pick].items() if feature not in met), order, pick)
        if heap and entry > heap[0]:
            heapq.heappush(heap, entry)
        else:
            chosen.add(pick)
            met.update(features[pick])
    return chosen


def _elements(spec: Spec, row: Row) -> int:
    values = spec.completed(row.values)
    shapes = [shape for name in spec.file.inputs for shape in spec.shapes(name, values)]
    return sum(map(math.prod, shapes or [values["shape"]]))


def _features(spec: Spec, signature: Signature, group: str, row: Row, size: int) -> Iterator[tuple[Hashable, float]]:
    kind, label = signature.base.kind, signature.label
    unusual = [each for each in row.values.items() if each[1] != spec.defaults.get(each[0])]
    # Shapes come in many values, so each counts for less than an attribute's or a stimulus's.
    settings = [each for each in unusual if each[0] in spec.attributes or isinstance(each[1], str)]
    yield from [(group, 6), ((group, kind), 3), (label, 6), ((group, label), 0.3)]
    yield (label, row.values.get("stimuli")), 3
    yield (label, row.values.get("quantization")), 1
    for each in unusual:
        yield each, 0.5
    for each in settings:
        yield from [(each, 3), ((each, kind), 1.5), ((each, label), 0.3)]
    for pair in itertools.combinations(settings, 2):
        yield pair, 0.3
    yield (group, label, row.name), min(size, 300) / 300  # more elements show more, and leave longer tails
