"""What a case tries, as weighted features that the smoke tier covers."""

import itertools
import math
from collections.abc import Hashable, Iterator

from opcert.spec.groups import Row
from opcert.spec.operator import Spec
from opcert.spec.signatures import Signature
from opcert.vocabulary.graph import Shape

_SHARES = {"F32": 1.0, "QASYMM8": 0.7, "F16": 0.5, "S32": 0.5}
"""How much a feature counts that is tied to a type. Backends write these types first, and tune them most."""
_LEAST_SHARE = 0.3
_MEMORY = ("alias", "gaps", "unaligned")


def elements(spec: Spec, row: Row) -> int:
    """In all of a case's inputs together."""
    return sum(map(math.prod, _shapes(spec, row)))


def _shapes(spec: Spec, row: Row) -> list[Shape]:
    values = spec.completed(row.values)
    return [shape for name in spec.file.inputs for shape in spec.shapes(name, values)] or [values["shape"]]


def features(spec: Spec, signature: Signature, group: str, row: Row) -> Iterator[tuple[Hashable, float]]:
    kind, label, share = signature.base.kind, signature.label, _SHARES.get(signature.base.name, _LEAST_SHARE)
    values = {key: value for key, value in row.values.items() if value != spec.defaults.get(key)}
    sizes = [math.prod(shape) for shape in _shapes(spec, row)]
    yield (group, label, row.name), share * sum(sizes).bit_length() / 8  # more elements show more, with longer tails
    # An empty case computes nothing, and many backends decline one for its memory, so neither shows more than that.
    memory = [key for key in _MEMORY if key in values]
    if memory or not all(sizes):
        yield from ((key, 7 if key == "unaligned" else 11.5) for key in memory[:1] or ["empty"])
        return
    yield from [(group, 7), ((group, kind), 3), ((group, label), share), (label, 6 * share), (kind, 3)]
    for key, weight in (("stimuli", 3), ("quantization", 1)):
        if value := values.pop(key, None):
            yield from [((key, value, kind), 3), ((key, value, label), weight * share)]
    exact = {"rest", *spec.attributes} - {"shape"}
    traits = [(key, value if key in exact else _likeness(value)) for key, value in values.items()]
    for each in traits:
        yield from [(each, 2.5), ((each, kind), 1)]
    for pair in itertools.combinations(traits, 2):
        yield pair, 0.6


def _likeness(value: object) -> Hashable:
    """Shapes are alike if the same axes are empty, or 1, or longer. Sizes are alike within a factor of two."""
    if isinstance(value, tuple):
        return tuple(min(each, 2) if isinstance(each, int) else _likeness(each) for each in value)
    return value.bit_length() if isinstance(value, int) else str(value)
