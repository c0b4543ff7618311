"""Reads a YAML file into plain data that remembers where each value was written."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import pydantic
import yaml

from opcert.vocabulary.mistakes import Mistake, unknown

MAX_BYTES = 4 << 20
MAX_DEPTH = 32
MAX_VALUES = 1_000_000
"""Counted with aliases expanded."""

# YAML 1.2's core schema, under which 1e-5 is a number, and `no` and `1:30` are text.
_SCALARS: list[tuple[re.Pattern[str], Callable[[str], Any]]] = [
    (re.compile(r"[-+]?\d{1,30}"), int),
    (re.compile(r"[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?"), float),
    (re.compile(r"[-+]?\.inf|\.nan", re.IGNORECASE), lambda text: float(text.replace(".", ""))),
    (re.compile(r"true|false", re.IGNORECASE), lambda text: text.lower() == "true"),
    (re.compile(r"null|~|", re.IGNORECASE), lambda _: None),
]


@dataclass(frozen=True, slots=True)
class Place:
    file: Path
    line: int
    key: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" + (f": {self.key}" if self.key else "")

    def mistake(self, message: str) -> Mistake:
        return Mistake(f"{self}: {message}")


class Map(dict[str, Any]):
    def __init__(self, place: Place, entries: Iterable[tuple[str, Any, Place]] = ()) -> None:
        self.place = place
        self.places: dict[str, Place] = {}
        for entry in entries:
            self.put(*entry)

    def put(self, key: str, value: Any, place: Place) -> None:
        self[key], self.places[key] = value, place

    def entries(self) -> Iterator[tuple[str, Any, Place]]:
        return ((key, value, self.places[key]) for key, value in self.items())

    def without(self, *keys: str) -> "Map":
        return Map(self.place, (entry for entry in self.entries() if entry[0] not in keys))


class Seq(list[Any]):
    def __init__(self, place: Place) -> None:
        self.place = place
        self.places: list[Place] = []

    def put(self, value: Any, place: Place) -> None:
        self.append(value)
        self.places.append(place)


def items(value: Any, place: Place) -> list[tuple[Any, Place]]:
    """A list's items with their places; anything else stands for a list of one."""
    return list(zip(value, value.places, strict=True)) if isinstance(value, Seq) else [(value, place)]


def mapping(value: Any, place: Place) -> Map:
    if not isinstance(value, Map):
        raise place.mistake(f"expected keys with values, such as {{key: value}}, not {value!r}")
    return value


def read(path: Path, version: int) -> Map:
    """The file's top-level mapping, without its `version`, which may not be newer than this one."""
    try:
        with path.open("rb") as file:
            text = file.read(MAX_BYTES + 1)
        if len(text) > MAX_BYTES:
            raise Mistake(f"{path}: the file is larger than {MAX_BYTES >> 20} MiB")
        document = _Reader(path, yaml.parse(text, yaml.CSafeLoader)).document()
    except OSError as error:
        raise Mistake(f"{path}: {error.strerror}") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        within = f" ({error.context} from line {error.context_mark.line + 1})" if error.context_mark else ""
        raise Mistake(f"{path}:{line}: not valid YAML: {error.problem}{within}{_invisible(text, line)}") from None
    except yaml.reader.ReaderError as error:
        raise Mistake(f"{path}: {error.reason} at byte {error.position}; save the file as UTF-8") from None
    written = document.pop("version", 1)
    if type(written) is not int:
        raise document.places["version"].mistake(f"expected a whole number without quotes, not {written!r}")
    if written not in range(1, version + 1):
        raise document.places["version"].mistake(f"this opcert reads formats up to version {version}, not {written!r}")
    return document


def _invisible(text: bytes, line: int) -> str:
    """Names a blank that YAML does not take for a space, on this line or the one before."""
    near = b"".join(text.splitlines()[max(line - 2, 0) : line]).decode(errors="replace")
    found = [name for blank, name in (("\t", "a tab"), ("\xa0", "a non-breaking space")) if blank in near]
    return f"; there is {found[0]} here, where YAML needs plain spaces" if found else ""


class _Reader:
    def __init__(self, path: Path, events: Iterator[yaml.Event]) -> None:
        self._path, self._events = path, events
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = 0

    def document(self) -> Map:
        top = Place(self._path, 1, "")
        documents = [self._value(event, "", 0) for event in self._events if isinstance(event, yaml.NodeEvent)]
        documents = [(value, place) for value, place in documents if value is not None]
        if not documents:
            raise top.mistake("the file is empty")
        if len(documents) > 1:
            raise documents[1][1].mistake("a second document starts here; use a file for each")
        return mapping(*documents[0])

    def _place(self, event: Any, key: str) -> Place:
        return Place(self._path, event.start_mark.line + 1, key)

    def _value(self, event: Any, key: str, depth: int) -> tuple[Any, Place]:
        place, before = self._place(event, key), self._values
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise place.mistake(f"there is no anchor &{event.anchor}; put quotes around text that starts with *")
            value, count = self._anchors[event.anchor]
            self._count(count, place)
            return value, place
        self._count(1, place)
        if depth > MAX_DEPTH:
            raise place.mistake(f"nested more than {MAX_DEPTH} deep")
        if event.tag:
            raise place.mistake(f"tags such as {event.tag} are not allowed")
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style else _scalar(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = Seq(place)
            while not isinstance(item := next(self._events), yaml.SequenceEndEvent):
                value.put(*self._value(item, f"{key}[{len(value)}]", depth + 1))
        else:
            value = self._mapping(place, depth)
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - before
        return value, place

    def _mapping(self, place: Place, depth: int) -> Map:
        result, merged = Map(place), Map(place)
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._place(event, place.key).mistake("a key must be a name")
            here = self._place(event, f"{place.key}.{event.value}" if place.key else event.value)
            if event.value in result:
                raise here.mistake(f"this key is already on line {result.places[event.value].line}")
            value, _ = self._value(next(self._events), here.key, depth + 1)
            if event.value == "<<":
                merged = Map(place, (entry for each in items(value, here)[::-1] for entry in mapping(*each).entries()))
            else:
                result.put(event.value, value, here)
        return Map(place, (*merged.entries(), *result.entries())) if merged else result

    def _count(self, values: int, place: Place) -> None:
        self._values += values
        if self._values > MAX_VALUES:
            raise place.mistake(f"the file holds more than {MAX_VALUES:,} values")


def _scalar(text: str) -> Any:
    return next((convert(text) for pattern, convert in _SCALARS if pattern.fullmatch(text)), text)


class Model(pydantic.BaseModel):
    """A part of a file's grammar."""

    model_config = pydantic.ConfigDict(extra="forbid", frozen=True, alias_generator=lambda name: name.rstrip("_"))

    @pydantic.model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if isinstance(data, Map):
            keys = [field.alias or name for name, field in cls.model_fields.items()]
            for key in data:
                if key not in keys:
                    raise data.places[key].mistake(unknown("key", key, keys))
        return data


M = TypeVar("M", bound=Model)


def validate(model: type[M], data: Map) -> M:
    """The data as a model, or a mistake at the first place where it is not one."""
    try:
        return model.model_validate(data)
    except pydantic.ValidationError as error:
        problem = max(error.errors(), key=lambda each: len(each["loc"]))
    value: Any = data
    place = data.place
    for step in problem["loc"]:
        if (isinstance(value, Map) and step in value) or (isinstance(value, Seq) and isinstance(step, int)):
            value, place = value[step], value.places[step]  # type: ignore[index]
    if problem["type"] == "missing":
        raise place.mistake(f"the key {problem['loc'][-1]!r} is missing")
    if problem["type"] == "literal_error":
        raise place.mistake(unknown("value", problem["input"], re.findall(r"'(.*?)'", problem["ctx"]["expected"])))
    if problem["type"] == "string_type" and isinstance(problem["input"], int | float):
        raise place.mistake("expected text; put quotes around it, or it is read as a number")
    message = problem["msg"].removeprefix("Value error, ")
    raise place.mistake(f"{message[0].lower()}{message[1:]}, not {problem['input']!r}")
