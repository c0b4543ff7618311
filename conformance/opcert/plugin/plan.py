"""All that a run needs to know. The controller settles it, and hands it to the workers as JSON."""

import re
import zlib
from argparse import Namespace
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

from pydantic import BaseModel

from opcert.plugin import backends
from opcert.result import expectations, folder, header
from opcert.result.expectations import Expectation
from opcert.result.header import Column, Header, Machine
from opcert.run.link import Links
from opcert.spec import catalogue
from opcert.spec.selection import Group, Selection, select
from opcert.vocabulary.mistakes import Mistake


@dataclass(frozen=True)
class Item:
    """One pytest item: a group's cases on one backend."""

    column: Column
    group: Group
    lane: str | None
    """Items of one lane never run at the same time."""


class Plan(BaseModel, frozen=True):
    header: Header
    expectations: dict[str, list[Expectation]]
    """By the backend's label."""
    warnings: list[str]
    per_case: bool
    runner_clients: int
    pending: set[tuple[str, str]] | None
    """In a resumed run, the backends and groups that it lacks."""

    @cached_property
    def items(self) -> dict[str, Item]:
        """By pytest id, with the backend innermost, so that a group's bounds are computed once."""
        items = {}
        for group in select(catalogue.load(*map(Path, self.header.spec_folders)), self.header.selection):
            columns = [column for column in self.header.backends if self._asks(column, group)]
            for name, part in self._parts(group).items():
                for column in columns:
                    items[f"{_plain(column.label)}-{name}"] = Item(column, part, self._lane(column, group))
        return items

    def _asks(self, column: Column, group: Group) -> bool:
        if self.pending is not None:
            return (column.label, group.key) in self.pending
        return column.description.validates or not group.invalid

    def _parts(self, group: Group) -> dict[str, Group]:
        if not self.per_case:
            return {group.key: group}
        return {each: replace(group, rows=[row]) for each, row in zip(group.ids, group.rows, strict=True)}

    def _lane(self, column: Column, group: Group) -> str | None:
        if column.launch.option != "--runner":
            return None
        # Not the CRC that cuts shards, which would put all of a shard into one lane.
        return f"{_plain(column.label)}.{zlib.adler32(group.key.encode()) % self.runner_clients}"


def _plain(label: str) -> str:
    return re.sub(r"[^\w.:+-]", lambda odd: f"_{ord(odd[0]):x}", label, flags=re.ASCII)


def spec_folders(option: Namespace) -> tuple[str, ...]:
    return tuple(dict.fromkeys(str(each.resolve()) for each in option.specs))


def settle(option: Namespace, links: Links) -> Plan:
    """Cheap checks come first, so that a mistake is reported before any backend starts."""
    if option.report_dir and option.report_dir.is_file():
        raise Mistake(f"--report-dir needs a folder, and {option.report_dir} is a file")
    if option.resume and not (option.report_dir and folder.holds_run(option.report_dir)):
        raise Mistake("--resume needs --report-dir with a folder that holds a run")
    if option.report_dir and not option.resume and folder.holds_run(option.report_dir):
        raise Mistake(f"{option.report_dir} already holds a run; name another folder, or finish it with --resume")
    folders = spec_folders(option)
    specs, selection = catalogue.load(*map(Path, folders)), Selection(option.tier, tuple(option.select), option.shard)
    select(specs, selection)
    columns, missing = backends.resolve(option.backend, option.runner, links)
    planned = Header(
        started=datetime.now(UTC).isoformat(timespec="seconds"),
        versions=header.versions(),
        machine=Machine.here(),
        seed=option.seed,
        selection=selection,
        spec_folders=folders,
        spec_digest=specs.digest(),
        backends=tuple(columns),
        missing=tuple(missing),
        timeout=option.timeout,
    )
    entries, unused = _expectations(option, planned)
    warnings = [each for column in columns for each in backends.misspellings(column.description, specs)]
    warnings += [f"{path} is unused: its `backend` matches none of {', '.join(entries)}" for path in unused]
    return Plan(
        header=planned,
        expectations=entries,
        warnings=warnings,
        per_case=option.per_case,
        runner_clients=option.runner_clients,
        pending=_pending(option.report_dir, planned) if option.resume else None,
    )


def _expectations(option: Namespace, planned: Header) -> tuple[dict[str, list[Expectation]], list[Path]]:
    """Each backend's entries, and the files that are for none of the backends."""
    entries: dict[str, list[Expectation]] = {column.label: [] for column in planned.backends}
    used: dict[Path, bool] = {}
    for column in planned.backends:
        # A runner's paths are those of another machine.
        shipped = column.description.expectations if column.launch.option == "--backend" else ""
        for path in (*option.expect, *([Path(shipped)] if shipped and not option.no_shipped_expectations else [])):
            found = expectations.read(path, column.label, column.description, planned.machine)
            entries[column.label] += [replace(each, shipped=path not in option.expect) for each in found or []]
            used[path] = used.get(path) or found is not None
    return entries, [path for path in used if not used[path]]


def _pending(report_dir: Path, planned: Header) -> set[tuple[str, str]]:
    run = folder.read(report_dir)
    if differences := planned.differences(run.header):
        raise Mistake(
            f"the run in {report_dir} cannot be resumed, since this one differs in its {' and '.join(differences)}"
        )
    return {(each.backend, each.id.rpartition("/")[0]) for each in run.results if each.verdict == "not_run"}
