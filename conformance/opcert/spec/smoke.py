"""Picks the smoke tier: the few small cases of a spec that have the most features, and those that a set names."""

import heapq
from collections.abc import Hashable
from functools import cache

from opcert.spec.catalogue import Catalogue
from opcert.spec.features import elements, features
from opcert.spec.groups import INVALID

MAX_ELEMENTS = 8192
"""In all of a case's inputs together."""
_CANDIDATES = 40
"""Of one group and signature."""
_LEAST_GAIN = 11.5
"""Gives about 2,000 cases over the shipped specs."""
_LEAST_CHAIN_GAIN = 18.0
"""Higher, since a chain's operators have picks of their own, and each of its cases may cost a backend a build."""
NAMED = "smoke_cases"
"""A set of ids: cases that are known to catch a fault which the features miss."""

Pick = tuple[str, str, str]
"""A signature's label, a group and a row."""


def picks(catalogue: Catalogue, operator: str) -> frozenset[Pick]:
    named = (each.split("/") for each in catalogue.sets.named(NAMED))
    return covering(catalogue, operator) | {(label, group, row) for op, label, group, row in named if op == operator}


@cache  # a run selects twice: to report a mistake early, and to make its items
def covering(catalogue: Catalogue, operator: str) -> frozenset[Pick]:
    """Greedily, by the weight of the features that no earlier pick has. It stops where a case adds too little."""
    spec = catalogue[operator]
    least = _LEAST_CHAIN_GAIN if spec.is_chain else _LEAST_GAIN
    weights: dict[Pick, dict[Hashable, float]] = {}
    for name, rows in catalogue.rows(operator).items():
        small = [row for row in rows if not row.full and elements(spec, row) <= MAX_ELEMENTS]
        for turn, (label, signature) in enumerate(spec.signatures.items()):
            own = [row for row in small if label in row.labels]
            stride = len(own) // _CANDIDATES + 1
            for row in own[turn % stride :: stride]:
                # An invalid case computes nothing, so one of them will do.
                found = [(INVALID, least)] if row.change else features(spec, signature, name, row)
                weights[label, name, row.name] = dict(found)
    heap = [(-sum(each.values()), order, pick) for order, (pick, each) in enumerate(weights.items())]
    heapq.heapify(heap)
    chosen: set[Pick] = set()
    met: set[Hashable] = set()
    while heap and -heap[0][0] >= least:
        _, order, pick = heapq.heappop(heap)
        entry = (-sum(weight for feature, weight in weights[pick].items() if feature not in met), order, pick)
        if -entry[0] < least or (heap and entry > heap[0]):
            heapq.heappush(heap, entry)
        else:
            chosen.add(pick)
            met.update(weights[pick])
    return frozenset(chosen)
