"""The part of the plugin that alone writes the run's folder, and decides the exit status."""

import shlex
import traceback
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import pytest

from opcert.plugin.plan import Plan
from opcert.report import page, terminal
from opcert.result import expectations, folder
from opcert.result.folder import Run, Selected, Writer
from opcert.spec.selection import Selection

TEST_NAME = "test_conformance"
INCOMPLETE = 2
"""The exit status of a run that left cases out, or judged none."""


class Controller:
    def __init__(self, config: pytest.Config, plan: Plan) -> None:
        self._config, self._plan = config, plan
        self._writer: Writer | None = None
        self._kept_all = False
        self._summary: list[str] = []

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput["opcert"] = self._plan.model_dump_json()

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: Sequence[str]) -> None:
        self._open(ids)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._open(item.nodeid for item in session.items)

    def _open(self, node_ids: Iterable[str]) -> None:
        """The selection is what pytest kept after -k and its like."""
        option = self._config.option
        if self._writer or option.collectonly:
            return
        names = (each.partition(f"::{TEST_NAME}[")[2].rpartition("]")[0] for each in node_ids)
        items = [self._plan.items[name] for name in names if name in self._plan.items]
        self._kept_all = len(items) == len(self._plan.items) and not option.resume
        selected: Selected = {column.label: {} for column in self._plan.header.backends}
        for item in items:
            selected[item.column.label].setdefault(item.group.key, []).extend(row.name for row in item.group.rows)
        if items or option.resume:
            try:
                where = option.report_dir or folder.new_folder(Path("reports"), self._plan.header.started)
                self._writer = Writer(where.resolve(), self._plan.header, selected, option.resume)
            except OSError as error:
                pytest.exit(f"cannot write {error.filename}: {error.strerror}", pytest.ExitCode.USAGE_ERROR)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if self._writer and (lines := getattr(report, "opcert_lines", "")):
            self._writer.write(lines)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._config.option.collectonly:
            return
        if not self._writer:
            if session.exitstatus == pytest.ExitCode.OK:
                session.exitstatus, self._summary = INCOMPLETE, ["nothing was judged: no case was selected"]
            return
        try:
            status = self._conclude(self._writer)
        except Exception:  # let through, it would end Python with status 1, which blames the backend
            status, self._summary = pytest.ExitCode.INTERNAL_ERROR, []
            traceback.print_exc()
        if session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
            session.exitstatus = status
        else:
            session.exitstatus = max(session.exitstatus, status)

    def _conclude(self, writer: Writer) -> int:
        writer.close()
        run, matrix = folder.read(writer.folder), writer.folder / folder.PAGE
        matrix.write_text(page.render(run), encoding="utf-8")
        status, remarks = _status(
            run, writer.folder, named=bool(self._config.option.backend or self._config.option.runner)
        )
        warnings = [terminal.printable(f"warning: {each}") for each in (*self._plan.warnings, *self._stale(run))]
        self._summary = [*terminal.summary(run), *warnings, *remarks, f"matrix: {matrix}"]
        return status

    def _stale(self, run: Run) -> Iterable[str]:
        whole = self._kept_all and run.header.selection in (Selection("standard"), Selection("full"))
        whole = whole and all(each.verdict != "not_run" for each in run.results)
        for label, entries in self._plan.expectations.items():
            for entry in expectations.stale(entries, [each for each in run.results if each.backend == label], whole):
                yield f"stale expectation, which excused nothing on {label} in this run: {entry.place}"

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self._summary:
            terminalreporter.section("opcert")
            for line in self._summary:
                terminalreporter.write_line(line)


def _status(run: Run, where: Path, named: bool) -> tuple[int, list[str]]:
    verdicts = {each.verdict for each in run.results}
    if "not_run" in verdicts:
        options = shlex.join(["--resume", "--report-dir", str(where)])
        return INCOMPLETE, [f"the run is incomplete; to finish it, repeat the command with {options}"]
    if verdicts <= {"unsupported"}:
        return INCOMPLETE, ["nothing was judged: every case was declined"]
    judged = {each.backend for each in run.results if each.verdict != "unsupported"}
    if named and (idle := [column.label for column in run.header.backends if column.label not in judged]):
        return INCOMPLETE, [f"nothing was judged on {', '.join(idle)}: every case was declined"]
    return int(any(each.unexpected for each in run.results)), []
