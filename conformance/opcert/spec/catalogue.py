"""All the specs of a run: the shipped ones, and a user's."""

import hashlib
import json
import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from opcert.spec import document, groups
from opcert.spec.document import Map, Place
from opcert.spec.grammar import VERSION, Extension
from opcert.spec.operator import Spec
from opcert.spec.sets import Sets
from opcert.vocabulary.mistakes import Mistake, unknown

FOLDERS_VARIABLE = "OPCERT_SPECS"
"""Tells `evaluate`, in a backend's process, where the user's specs are: a JSON list of folders."""

_PACKAGE = Path(__file__).resolve().parent.parent
SHIPPED = _PACKAGE / "specs" if (_PACKAGE / "specs").is_dir() else _PACKAGE.parent.parent / "specs"


class Catalogue:
    """A shipped spec is read when it is first needed. A user's are read and checked at once."""

    def __init__(self, folders: Sequence[Path] = ()) -> None:
        found = {path: root for root in (SHIPPED, *folders) for path in _yaml_files(root)}
        self._files = list(found)
        sets = [path for path, root in found.items() if "sets" in path.relative_to(root).parts[:-1]]
        self.sets = Sets(sets)
        self._sources: dict[str, Path | Map] = {}
        self._specs: dict[str, Spec] = {}
        self._rows: dict[str, dict[str, list[groups.Row]]] = {}
        self.families: dict[str, str] = {}
        """The name of the folder that holds each operator's spec."""
        extensions = []
        for path in (path for path in found if path not in sets):
            if found[path] == SHIPPED:
                self._add(path.stem, path, path)
            elif "extends" in (written := self._read(path)):
                extensions.append(written)
            elif "operator" in written:
                self._add(str(written["operator"]), path, written)
            else:
                raise written.place.mistake("a spec needs the key `operator`, or `extends`")
        extended = [self._extend(written) for written in extensions]
        for name in (*extended, *(name for name, source in self._sources.items() if isinstance(source, Map))):
            self.rows(name)

    @property
    def names(self) -> list[str]:
        return list(self._sources)

    def __getitem__(self, name: str) -> Spec:
        if name not in self._specs:
            if name not in self._sources:
                raise Mistake(unknown("operator", name, self._sources))
            source = self._sources[name]
            self._specs[name] = Spec(source if isinstance(source, Map) else self._read(source), self._find)
        return self._specs[name]

    def rows(self, name: str) -> dict[str, list[groups.Row]]:
        """An operator's groups, expanded."""
        if name not in self._rows:
            self._rows[name] = groups.expand(self[name])
        return self._rows[name]

    def digest(self) -> str:
        """Changes with the text of any spec, but not with its place or its line endings."""
        texts = sorted(b"\n".join(path.read_bytes().splitlines()) for path in self._files)
        return hashlib.sha256(b"\0".join(texts)).hexdigest()

    def _read(self, path: Path) -> Map:
        written = document.read(path, VERSION)
        return document.mapping(self.sets.resolve(written), written.place)

    def _add(self, name: str, path: Path, source: Path | Map) -> None:
        if name in self._sources and isinstance(source, Map):
            raise source.places["operator"].mistake(f"{name!r} is already defined; `extends: {name}` adds groups to it")
        self._sources[name], self.families[name] = source, path.parent.name

    def _find(self, name: str, place: Place) -> Spec:
        if name not in self._sources:
            raise place.mistake(unknown("operator", name, self._sources))
        return self[name]

    def _extend(self, written: Map) -> str:
        spec = self._find(document.validate(Extension, written).extends, written.places["extends"])
        for name, group, place in written["groups"].entries():
            if name in spec.groups:
                raise place.mistake(f"{spec.name} already has a group of this name, at {spec.groups.places[name]}")
            spec.groups.put(name, group, place)
        return spec.name


def _yaml_files(root: Path) -> list[Path]:
    if not root.is_dir():
        raise Mistake(f"{root}: there is no such folder of specs")
    files = sorted(
        path
        for path in root.rglob("*")
        if path.suffix.lower() in (".yaml", ".yml") and not any(part[0] == "." for part in path.relative_to(root).parts)
    )
    if not files:
        raise Mistake(f"{root}: this folder holds no .yaml file")
    return files


@cache
def load(*folders: Path) -> Catalogue:
    return Catalogue([folder.resolve() for folder in folders])


def current() -> Catalogue:
    """The catalogue of the run that this process serves, or else the shipped one."""
    return _named_by(os.environ.get(FOLDERS_VARIABLE, "[]"))


@cache
def _named_by(folders: str) -> Catalogue:
    return load(*map(Path, json.loads(folders)))
