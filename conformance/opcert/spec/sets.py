"""Named values that stand once, and that any spec takes in with `use`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from opcert.spec import document
from opcert.spec.document import MAX_VALUES, Map, Place, Seq
from opcert.spec.grammar import VERSION
from opcert.vocabulary.mistakes import unknown


class Sets:
    def __init__(self, files: Iterable[Path]) -> None:
        self._written: dict[str, tuple[Any, Place]] = {}
        self._resolved: dict[str, Any] = {}
        self._open: set[str] = set()
        for file in files:
            for name, value, place in document.read(file, VERSION).entries():
                if name in self._written:
                    raise place.mistake(f"this set is already defined at {self._written[name][1]}")
                self._written[name] = value, place

    def resolve(self, value: Any) -> Any:
        """The value with each `use` replaced: merged into a mapping, spliced into a list, or standing alone."""
        if isinstance(value, Seq):
            result = Seq(value.place)
            for item, place in document.items(value, value.place):
                resolved = self.resolve(item)
                for each in document.items(resolved, place) if isinstance(item, Map) else [(resolved, place)]:
                    result.put(*each)
            if len(result) > MAX_VALUES:
                raise value.place.mistake(f"this list expands to more than {MAX_VALUES:,} values")
            return result
        if not isinstance(value, Map):
            return value
        if list(value) == ["use"] and not isinstance(value["use"], Seq):
            return self._named(value["use"], value.places["use"])
        merged = Map(value.place)
        for key, item, place in value.entries():
            if key != "use":
                merged.put(key, self.resolve(item), place)
                continue
            for name, at in document.items(item, place):
                for entry in document.mapping(self._named(name, at), at).entries():
                    if entry[0] not in value:
                        merged.put(*entry)
        return merged

    def named(self, name: str) -> Any:
        """The value of a set that is known to exist."""
        return self._named(name, self._written[name][1])

    def _named(self, name: Any, place: Place) -> Any:
        if not isinstance(name, str) or name not in self._written:
            raise place.mistake(unknown("set", name, self._written))
        if name not in self._resolved:
            if name in self._open:
                raise place.mistake(f"the set {name!r} uses itself")
            self._open.add(name)
            self._resolved[name] = self.resolve(self._written[name][0])
            self._open.remove(name)
        return self._resolved[name]
