"""Picks the smoke tier: the few small cases of a spec that between them have the most features."""

import heapq
import itertools
import math
from collections.abc import Hashable, Iterator
from functools import cache

from opcert.spec.catalogue import Catalogue
from opcert.spec.groups import Row
from opcert.spec.operator import Spec
from opcert.spec.signatures import Signature

MAX_ELEMENTS = 8192
"""In all of a case's inputs together."""
_CANDIDATES = 40
"""Of one group and signature."""
_LEAST_GAIN = 4.6
"""The weights below, and this, were tuned against the planted faults to give about 2,000 cases."""

Pick = tuple[str, str, str]
"""A signature's label, a group and a row."""


@cache  # a run selects twice: to report a mistake early, and to make its items
def picks(catalogue: Catalogue, operator: str) -> frozenset[Pick]:
    """Greedily, by the weight of the features that no earlier pick has. It stops where a case adds too little."""
    spec = catalogue[operator]
    features: dict[Pick, dict[Hashable, float]] = {}
    for name, rows in catalogue.rows(operator).items():
        small = [(row, size) for row in rows if not row.full and (size := _elements(spec, row)) <= MAX_ELEMENTS]
        for turn, (label, signature) in enumerate(spec.signatures.items()):
            own = [each for each in small if label in each[0].labels]
            stride = len(own) // _CANDIDATES + 1
            for row, size in own[turn % stride :: stride]:
                features[label, name, row.name] = dict(_features(spec, signature, name, row, size))
    heap = [(-sum(each.values()), order, pick) for order, (pick, each) in enumerate(features.items())]
    heapq.heapify(heap)
    chosen: set[Pick] = set()
    met: set[Hashable] = set()
    while heap and -heap[0][0] >= _LEAST_GAIN:
        _, order, pick = heapq.heappop(heap)
        entry = (-sum(weight for feature, weight in features[pick].items() if feature not in met), order, pick)
        if -entry[0] < _LEAST_GAIN or (heap and entry > heap[0]):
            heapq.heappush(heap, entry)
        else:
            chosen.add(pick)
            met.update(features[pick])
    return frozenset(chosen)


def _elements(spec: Spec, row: Row) -> int:
    values = spec.completed(row.values)
    shapes = [shape for name in spec.file.inputs for shape in spec.shapes(name, values)]
    return sum(map(math.prod, shapes or [values["shape"]]))


def _features(spec: Spec, signature: Signature, group: str, row: Row, size: int) -> Iterator[tuple[Hashable, float]]:
    kind, label, values = signature.base.kind, signature.label, row.values
    traits = [
        (key, value if isinstance(value, str) or (key in spec.attributes and key != "shape") else _likeness(value))
        for key, value in values.items()
        if value != spec.defaults.get(key)
    ]
    yield from [(group, 6), ((group, kind), 3), (label, 6), ((group, label), 0.3)]
    yield from [((label, "stimuli", values.get("stimuli")), 3), ((label, "style", values.get("quantization")), 1)]
    for each in traits:
        yield from [(each, 3), ((each, kind), 1), ((each, label), 0.1)]
    for pair in itertools.combinations(traits, 2):
        yield pair, 0.6
    yield (group, label, row.name), size.bit_length() / 8  # more elements show more, and leave longer tails


def _likeness(value: object) -> Hashable:
    """Shapes are alike if the same axes are empty, or 1, or longer. Sizes are alike within a factor of two."""
    if isinstance(value, tuple):
        return tuple(min(each, 2) if isinstance(each, int) else _likeness(each) for each in value)
    return value.bit_length() if isinstance(value, int) else str(value)
