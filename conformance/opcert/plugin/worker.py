"""The part of the plugin that runs items: in each xdist worker, or in the one process of a serial run."""

from collections.abc import Generator

import pytest
from threadpoolctl import threadpool_limits

from opcert.backend.stages import Unusable
from opcert.case.assembly import build
from opcert.judge.hearing import Hearing
from opcert.judge.trial import Trial
from opcert.judge.verdicts import Finding
from opcert.plugin.plan import Item, Plan
from opcert.report import terminal
from opcert.result.header import Column
from opcert.result.lines import Result
from opcert.run.link import connect
from opcert.spec.selection import Group
from opcert.vocabulary.mistakes import Mistake


class Worker:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self._hearings: dict[str, Hearing] = {}
        self._current: tuple[Group, list[Trial]] | None = None
        self._unreported: list[Result] = []

    def run(self, item: Item) -> None:
        """Ends as the pytest item should: passed, failed, expected to fail, or skipped."""
        __tracebackhide__ = True
        results, problem = self._unreported, None
        try:
            trials = self._trials(item.group)
            for trial, finding in zip(trials, self._hearing(item.column).findings(trials), strict=True):
                results.append(self._result(item, trial.case.id, finding))
        except Mistake as mistake:
            problem = str(mistake)
        except Unusable as unusable:
            problem = terminal.printable(f"not run, since {item.column.label} is no longer usable: {unusable}")
        unexpected = [each for each in results if each.unexpected]
        if unexpected or problem:
            pytest.fail("\n\n".join(filter(None, [terminal.failures(unexpected), problem])), pytrace=False)
        for result in results:
            if result.failed:
                pytest.xfail(result.expected)
        if all(each.verdict == "unsupported" for each in results):
            pytest.skip(terminal.printable(results[0].reason))

    def _trials(self, group: Group) -> list[Trial]:
        if not self._current or self._current[0] is not group:
            self._current = None
            self._current = group, [Trial(build(group, row, self.plan.header.seed)) for row in group.rows]
        return self._current[1]

    def _hearing(self, column: Column) -> Hearing:
        if column.label not in self._hearings:
            if not self._hearings:
                threadpool_limits(1, user_api="blas")
            link = connect(column.launch, self.plan.header.spec_folders, self.plan.in_process)
            self._hearings[column.label] = Hearing(link, column.description, self.plan.timeout)
        return self._hearings[column.label]

    def _result(self, item: Item, case_id: str, finding: Finding) -> Result:
        label = item.column.label
        if not finding.failed:
            return Result.of(finding, backend=label, id=case_id)
        reasons = (each.reason for each in self.plan.expectations[label] if each.excuses(case_id, finding))
        rerun = self.plan.header.rerun(item.column, item.group.key if finding.only_after_earlier_cases else case_id)
        return Result.of(finding, backend=label, id=case_id, expected=next(reasons, ""), rerun=rerun)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if self._unreported:
            report.opcert_lines = "".join(each.to_json() + "\n" for each in self._unreported)  # type: ignore[attr-defined]
            self._unreported = []
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self) -> None:
        for hearing in self._hearings.values():
            hearing.link.close()
