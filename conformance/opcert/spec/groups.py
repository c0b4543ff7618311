"""Expands a group's axes into the parameters of its cases."""

import hashlib
import itertools
import math
import re
import struct
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, get_args

from pydantic import Field

from opcert.spec import document, parameters, signatures
from opcert.spec.binding import function_at
from opcert.spec.document import Map, Model, Place
from opcert.spec.operator import Spec
from opcert.spec.pairwise import cover
from opcert.spec.parameters import GROUP_KEYS, Values
from opcert.vocabulary.dtypes import DType
from opcert.vocabulary.graph import Role
from opcert.vocabulary.ids import spell_parameters

MAX_CASES = 100_000
"""In one group, for one signature."""
MAX_PAIRS = 20_000
INVALID = "invalid"
"""The name of the group that holds a spec's invalid cases."""

_MAX_DRAWS = 20_000
_Axis = Sequence[Values]
_SETTINGS = ("for", "except", "tier", "where", "sample")


class _Settings(Model):
    for_: Any = None
    except_: Any = None
    tier: Literal["standard", "full"] = "standard"
    where: str = ""
    sample: int = Field(default=0, ge=1, le=_MAX_DRAWS // 10)


@dataclass(frozen=True)
class Change:
    """What turns a valid graph into an invalid one."""

    why: str
    values: Values
    """Shapes by tensor, attributes, and `alias`."""
    types: dict[str, DType]
    roles: dict[str, Role]
    reads: dict[str, tuple[str, ...]]
    """Other inputs for a node, by the name of its first output."""


@dataclass(frozen=True, slots=True)
class Row:
    """One case of a group, for each signature that it applies to."""

    name: str
    """The last part of the id."""
    values: Values
    labels: frozenset[str]
    place: Place
    full: bool = False
    """In the full tier only."""
    change: Change | None = None


def expand(spec: Spec) -> dict[str, list[Row]]:
    groups = {}
    for name, written, place in spec.groups.entries():
        if name == INVALID:
            raise place.mistake("this name is kept for the cases under the spec's own `invalid` key")
        rows = [row for part in document.items(written, place) for row in _part(spec, document.mapping(*part))]
        if not any(row.labels for row in rows):
            raise place.mistake(f"this group expands to no case of {spec.name}")
        groups[name] = rows
    if spec.written.get(INVALID):
        groups[INVALID] = [_invalid(spec, each) for each in spec.written[INVALID]]
    return groups


def _part(spec: Spec, written: Map) -> list[Row]:
    settings = document.validate(_Settings, written.without(*written.keys() - _SETTINGS))
    axes = [_axis(spec, *entry) for entry in written.without(*_SETTINGS).entries()]
    labels = signatures.matching(written, spec.signatures.values())
    admits = _admission(spec, written)
    if settings.sample:
        drawn = (_sample(spec, axes, label, written.place) for label in spec.signatures if label in labels)
        cases = [case for each in drawn for case in itertools.islice(filter(admits, each), settings.sample)]
    elif math.prod(map(len, axes)) > MAX_CASES:
        raise written.place.mistake(f"this group expands to more than {MAX_CASES:,} cases")
    else:
        cases = list(filter(admits, (_merged(choice, written.place) for choice in itertools.product(*axes))))
    rows = []
    for case in cases:
        own = case.pop("for", labels) & labels
        spec.require_complete(case, written.place)
        rows.append(Row(spell_parameters(case), case, own, written.place, settings.tier == "full"))
    return rows


def _admission(spec: Spec, written: Map) -> Callable[[Values], bool]:
    if "where" not in written:
        return lambda _: True
    function = function_at(written["where"], written.places["where"])

    def admits(values: Values) -> bool:
        try:
            return bool(function(**spec.completed(values)))
        except Exception as error:
            raise written.places["where"].mistake(f"the function raised {error!r}") from None

    return admits


def _sample(spec: Spec, axes: Sequence[_Axis], label: str, place: Place) -> Iterator[dict[str, Any]]:
    """Points of the product, other ones for each signature. A kernel chosen by four things at once meets them here."""
    narrowed = ([choice for choice in axis if label in choice.get("for", (label,))] for axis in axes)
    axes = [axis for axis in narrowed if axis]
    for number in range(_MAX_DRAWS):
        noise = hashlib.shake_128(f"{spec.name}/{label}/{number}".encode()).digest(4 * len(axes))
        words = struct.unpack(f"<{len(axes)}I", noise)
        case = _merged((axis[word % len(axis)] for axis, word in zip(axes, words, strict=True)), place)
        yield {key: value for key, value in case.items() if value != spec.defaults.get(key)} | {
            "for": frozenset([label])
        }


def _axis(spec: Spec, key: str, written: Any, place: Place) -> _Axis:
    if key.partition(".")[0] == "rows":
        return [_row(spec, document.mapping(*each)) for each in document.items(written, place)]
    if key in ("zip", "pairwise"):
        axes = [_axis(spec, *entry) for entry in document.mapping(written, place).entries()]
        sizes = [len(axis) for axis in axes]
        if key == "zip":
            if len(set(sizes)) > 1:
                raise place.mistake(f"zipped axes need the same length, not {sizes}")
            return [_merged(choice, place) for choice in zip(*axes, strict=True)]
        if sum(a * b for a, b in itertools.combinations(sizes, 2)) > MAX_PAIRS:
            raise place.mistake(f"these axes have more than {MAX_PAIRS:,} pairs of values")
        return [_merged((axis[i] for axis, i in zip(axes, row, strict=True)), place) for row in cover(sizes)]
    parameter = parameters.lookup(spec.parameters, key, place, also=GROUP_KEYS)
    if written == "all" and parameter.every:
        return [{key: value} for value in parameter.every]
    return [{key: parameter.checked(value, at)} for each, at in document.items(written, place) for value in _run(each)]


def _row(spec: Spec, written: Map) -> Values:
    """A row may keep to some signatures, with a `for` or an `except` of its own."""
    values = parameters.row(spec.parameters, written.without("for", "except"))
    if len(values) < len(written):
        values["for"] = signatures.matching(written, spec.signatures.values())
    return values


class _Range(Model):
    from_: int
    to: int


def _run(value: Any) -> Iterable[Any]:
    """`{from: 1, to: 3}` stands for 1, 2, 3."""
    if not isinstance(value, Map):
        return [value]
    ends = document.validate(_Range, value)
    if ends.to - ends.from_ >= MAX_CASES:
        raise value.place.mistake(f"this range holds more than {MAX_CASES:,} values")
    return range(ends.from_, ends.to + 1)


def _merged(choices: Iterable[Values], place: Place) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for choice in choices:
        for key, value in choice.items():
            if key in values and key != "for":
                raise place.mistake(f"two axes set {key!r}")
            values[key] = values[key] & value if key in values else value
    return values


class _Invalid(Model):
    why: str
    for_: Any = None
    except_: Any = None
    valid: dict[str, Any]
    change: dict[str, Any]


def _invalid(spec: Spec, written: Map) -> Row:
    why = document.validate(_Invalid, written).why
    valid = parameters.row(spec.parameters, written["valid"])
    spec.require_complete(valid, written.place)
    labels = signatures.matching(written, spec.signatures.values())
    name = "_".join(re.findall(r"[a-z0-9]+", why.lower())) or "invalid"
    return Row(name, valid, labels, written.place, change=_change(spec, why, written["change"]))


def _change(spec: Spec, why: str, written: Map) -> Change:
    tensor, role = spec.parameters["gaps"], parameters.choice("role", get_args(Role))
    node = parameters.choice("node", [step.outputs[0] for step, _ in spec.steps])

    def by_name(key: str, named: parameters.Parameter) -> list[tuple[str, Any, Place]]:
        entries = document.mapping(written[key], written.places[key]).entries() if key in written else ()
        return [(named.checked(name, at), value, at) for name, value, at in entries]

    plain = written.without("types", "roles", "reads")
    changeable = {name: spec.parameters[name] for name in (*spec.attributes, "alias")}
    for name, _, at in plain.entries():
        if name not in changeable:
            changeable[tensor.checked(name, at)] = parameters.SHAPE
    return Change(
        why,
        parameters.row(changeable, plain),
        {name: signatures.dtype(value, at) for name, value, at in by_name("types", tensor)},
        {name: role.checked(value, at) for name, value, at in by_name("roles", tensor)},
        {
            name: tuple(tensor.checked(*each) for each in document.items(value, at))
            for name, value, at in by_name("reads", node)
        },
    )
