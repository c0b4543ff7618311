"""All that a run needs to know. The controller settles it, and hands it to the workers as JSON."""

import re
import zlib
from argparse import Namespace
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from pydantic import BaseModel

from opcert.plugin import backends
from opcert.result import expectations, folder, header
from opcert.result.expectations import Expectation
from opcert.result.header import Column, Header, Machine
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
    timeout: float | None
    in_process: bool
    per_case: bool
    runner_clients: int
    finished: set[tuple[str, str]] = set()
    """The backends and groups that a resumed run already holds."""

    def items(self) -> dict[str, Item]:
        """By pytest id, with the backend innermost, so that a group's bounds are computed once."""
        specs = catalogue.load(*map(Path, self.header.spec_folders))
        items = {}
        for group in select(specs, self.header.selection):
            parts = (
                {each: replace(group, rows=[row]) for each, row in zip(group.ids, group.rows, strict=True)}
                if self.per_case
                else {group.key: group}
            )
            for name, part in parts.items():
                for index, column in enumerate(self.header.backends):
                    if (column.label, group.key) in self.finished or (
                        group.invalid and not column.description.validates
                    ):
                        continue
                    client = zlib.crc32(group.key.encode()) % self.runner_clients
                    lane = f"runner{index}.{client}" if column.launch.option == "--runner" else None
                    label = re.sub(r"[^\w.:+-]", lambda odd: f"_{ord(odd[0]):x}", column.label, flags=re.ASCII)
                    items[f"{label}-{name}"] = Item(column, part, lane)
        return items


def settle(option: Namespace) -> Plan:
    """Cheap checks come first, so that a mistake is reported before any backend starts."""
    if option.resume and not (option.report_dir and folder.holds_run(option.report_dir)):
        raise Mistake("--resume needs --report-dir with a folder that holds a run")
    if option.report_dir and not option.resume and folder.holds_run(option.report_dir):
        raise Mistake(f"{option.report_dir} already holds a run; name another folder, or finish it with --resume")
    folders = tuple(dict.fromkeys(str(each.resolve()) for each in option.specs))
    specs, selection = catalogue.load(*map(Path, folders)), Selection(option.tier, tuple(option.select), option.shard)
    select(specs, selection)
    columns, missing = backends.resolve(option.backend, option.runner, folders, option.in_process)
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
    )
    return Plan(
        header=planned,
        expectations={column.label: _expectations(option, column, planned.machine) for column in columns},
        timeout=option.timeout,
        in_process=option.in_process,
        per_case=option.per_case,
        runner_clients=option.runner_clients,
        finished=_finished(option.report_dir, planned) if option.resume else set(),
    )


def _expectations(option: Namespace, column: Column, machine: Machine) -> list[Expectation]:
    shipped = column.description.expectations if column.launch.option == "--backend" else ""
    paths = [*option.expect, *([Path(shipped)] if shipped and not option.no_shipped_expectations else [])]
    return [entry for path in paths for entry in expectations.read(path, column.label, column.description, machine)]


def _finished(report_dir: Path, planned: Header) -> set[tuple[str, str]]:
    run = folder.read(report_dir)
    if differences := planned.differences(run.header):
        raise Mistake(
            f"the run in {report_dir} cannot be resumed, since this one differs in its {' and '.join(differences)}"
        )
    groups = [((each.backend, each.id.rpartition("/")[0]), each.verdict) for each in run.results]
    return {key for key, _ in groups} - {key for key, verdict in groups if verdict == "not_run"}
