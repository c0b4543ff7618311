"""The part of the plugin that runs items: in each xdist worker, or in the one process of a serial run."""

from collections.abc import Generator

import pytest
from threadpoolctl import threadpool_limits

from opcert.backend.stages import Unusable
from opcert.case.assembly import Case, build
from opcert.judge.hearing import Hearing
from opcert.judge.trial import Trial
from opcert.judge.verdicts import Finding
from opcert.plugin.plan import Item, Plan
from opcert.report import terminal
from opcert.result.lines import Result
from opcert.run.link import Links
from opcert.run.process import Fault
from opcert.spec.selection import Group
from opcert.vocabulary.mistakes import Mistake


class Worker:
    def __init__(self, plan: Plan, links: Links) -> None:
        self.plan, self._links = plan, links
        self._current: tuple[Group, list[Trial]] | None = None
        self._unreported: list[Result] = []
        self._unusable: set[str] = set()
        threadpool_limits(1, user_api="blas")

    def run(self, item: Item) -> None:
        """Ends as the pytest item should: passed, failed, expected to fail, or skipped."""
        __tracebackhide__ = True
        results, problem, column = self._unreported, "", item.column
        if column.label in self._unusable:
            pytest.skip(f"not run, since {column.label} is no longer usable")
        try:
            trials = self._trials(item.group)
            hearing = Hearing(self._links[column.launch], column.description, self.plan.header.timeout)
            for trial, finding in zip(trials, hearing.findings(trials), strict=True):
                results.append(self._result(item, trial.case, finding))
        except Mistake as mistake:
            problem = str(mistake)
        except Fault as fault:
            problem = f"not run, for a fault in the program around {column.label}, not in its kernels:\n{fault}"
        except Unusable as unusable:
            self._unusable.add(column.label)
            problem = f"not run, since {column.label} is no longer usable: {unusable}"
        unexpected = [each for each in results if each.unexpected]
        if unexpected or problem:
            message = [terminal.failures(unexpected), terminal.printable(problem)]
            pytest.fail("\n\n".join(filter(None, message)), pytrace=False)
        for result in results:
            if result.failed:
                pytest.xfail(result.expected)
        if all(each.verdict == "unsupported" for each in results):
            pytest.skip(terminal.printable(results[0].reason))

    def _trials(self, group: Group) -> list[Trial]:
        if not self._current or self._current[0] is not group:
            self._current = None  # frees the last group's arrays before the next are built
            self._current = group, [Trial(build(group, row, self.plan.header.seed)) for row in group.rows]
        return self._current[1]

    def _result(self, item: Item, case: Case, finding: Finding) -> Result:
        label, case_id = item.column.label, case.id
        if not finding.failed:
            empty = finding.verdict == "pass" and any(each.size == 0 for each in case.graph.tensors)
            return Result.of(finding, backend=label, id=case_id, empty=empty)
        excuses = (each for each in self.plan.expectations[label] if each.excuses(case_id, finding))
        expected = next((each.explanation for each in excuses), "")
        glob = item.group.key if finding.only_after_earlier_cases else case_id
        rerun = self.plan.header.rerun(item.column, glob, bool(expected))
        return Result.of(finding, backend=label, id=case_id, expected=expected, rerun=rerun)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if self._unreported:
            report.opcert_lines = "".join(each.to_json() + "\n" for each in self._unreported)  # type: ignore[attr-defined]
            self._unreported = []
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self) -> None:
        self._links.close()
