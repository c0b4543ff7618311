"""Writes and reads a run's folder: run.json, selected.json and results.jsonl."""

import itertools
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import pydantic

from opcert.result import lines
from opcert.result.header import FORMAT, Header
from opcert.result.lines import Result
from opcert.vocabulary.mistakes import Mistake

HEADER, SELECTED, RESULTS, PAGE = "run.json", "selected.json", "results.jsonl", "index.html"

Selected = dict[str, dict[str, list[str]]]
"""For each backend and `operator/types/group`, the last parts of the ids."""
_SELECTED = pydantic.TypeAdapter(Selected)


@dataclass(frozen=True)
class Run:
    header: Header
    results: Sequence[Result]
    """One for each selected case on each backend, `not_run` included, in the specs' order."""


def holds_run(folder: Path) -> bool:
    return any((folder / name).exists() for name in (HEADER, SELECTED, RESULTS, PAGE))


def new_folder(parent: Path, started: str) -> Path:
    name = started[:19].replace(":", "-")
    for count in itertools.count(1):
        folder = parent / (name if count == 1 else f"{name}-{count}")
        try:
            folder.mkdir(parents=True)
        except FileExistsError:
            if not parent.is_dir():
                raise
        else:
            break
    return folder


class Writer:
    """Results reach the disk as they come, so that a run that is killed keeps what it finished."""

    def __init__(self, folder: Path, header: Header, selected: Selected, resume: bool) -> None:
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)
        if not resume:
            header = header.describing({key.partition("/")[0] for groups in selected.values() for key in groups})
            with (folder / HEADER).open("x", encoding="utf-8") as file:
                file.write(header.model_dump_json(indent=1) + "\n")
            (folder / SELECTED).write_bytes(_SELECTED.dump_json(selected))
        self._file = (folder / RESULTS).open("a+b")
        self._file.seek(0)
        self._file.truncate(self._file.read().rfind(b"\n") + 1)  # a line that was cut short

    def write(self, text: str) -> None:
        self._file.write(text.encode())
        self._file.flush()

    def close(self) -> None:
        self._file.close()


def read(folder: Path) -> Run:
    path = folder / HEADER
    try:
        written = json.loads(path.read_bytes())
        if isinstance(written, dict) and written.get("format") != FORMAT:
            raise Mistake(f"{path}: this opcert reads runs of format {FORMAT}, not {written.get('format')!r}")
        header = Header.model_validate(written)
        selected = _SELECTED.validate_json((path := folder / SELECTED).read_bytes())
        found = _worst(map(lines.from_json, (path := folder / RESULTS).read_bytes().split(b"\n")[:-1]))
    except OSError as error:
        raise Mistake(f"{path}: {error.strerror}") from None
    except ValueError as error:
        raise Mistake(f"{path} is damaged: {str(error)[:300]}") from None
    results = [
        found.get((backend, f"{key}/{name}")) or Result("not_run", backend=backend, id=f"{key}/{name}")
        for backend, groups in selected.items()
        for key, names in groups.items()
        for name in names
    ]
    return Run(header, results)


def _worst(results: Iterable[Result]) -> Mapping[tuple[str, str], Result]:
    """A resumed run may hold a case twice. One that failed once has failed."""
    found: dict[tuple[str, str], Result] = {}
    for result in results:
        key = result.backend, result.id
        if key not in found or not found[key].failed:
            found[key] = result
    return found
