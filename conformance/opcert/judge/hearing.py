"""Puts a group's cases to one backend, and carries on when the backend dies."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from opcert.backend.description import Description
from opcert.backend.stages import Unusable
from opcert.judge import wording
from opcert.judge.trial import Trial
from opcert.judge.verdicts import Finding
from opcert.run.link import Link
from opcert.run.messages import Status
from opcert.run.process import Lost
from opcert.vocabulary.graph import Graph

BASE_SECONDS = 60.0
WORK_PER_SECOND = 20_000
"""Slow enough for a kernel written as Python loops."""


class Hearing:
    """`timeout` is a fixed limit for each case, in place of one that grows with its work."""

    def __init__(self, link: Link, description: Description, timeout: float | None = None) -> None:
        self.link, self._description, self._timeout = link, description, timeout

    def findings(self, trials: Sequence[Trial]) -> Iterator[Finding]:
        """One for each trial, in order. Raises `Unusable` once the backend no longer starts."""
        objections = [self._objection(trial) for trial in trials]
        asked = [trial.case.graph for trial, objection in zip(trials, objections, strict=True) if not objection]
        answers = iter(self._claims(asked))
        for trial, objection in zip(trials, objections, strict=True):
            finding = objection or next(answers) or (self._refusal(trial) if trial.case.invalid else self._run(trial))
            graph = trial.case.invalid or trial.case.graph
            yield replace(finding, tensors=tuple(map(wording.tensor, graph.tensors))) if finding.failed else finding

    def _objection(self, trial: Trial) -> Finding | None:
        """What the backend's description settles without a question."""
        description, case = self._description, trial.case
        if not description.in_place and (case.invalid or case.graph).in_place:
            return Finding("unsupported", "the backend does not compute in place")
        if not description.strides and not case.graph.dense:
            return Finding("unsupported", "the backend takes dense, aligned tensors only")
        if case.special and any("finite_only" in each for each in trial.granted(description)):
            return Finding("unsupported", "finite_only: the backend promises nothing for NaN or infinity")
        return None

    def _claims(self, graphs: Sequence[Graph]) -> list[Finding | None]:
        """None for each graph that is claimed."""
        try:
            claims = self.link.check(graphs, self._timeout or BASE_SECONDS) if graphs else []
        except Lost as lost:
            if len(graphs) == 1:
                return [Finding(lost.verdict, f"in check, {lost}", output=lost.output)]
            return [answer for graph in graphs for answer in self._claims([graph])]
        return [
            None
            if each.status == Status.OK
            else Finding("error" if each.status == Status.RAISED else "unsupported", each.reason)
            for each in claims
        ]

    def _refusal(self, trial: Trial) -> Finding:
        assert trial.case.invalid
        (answer,) = self._claims([trial.case.invalid])
        if answer is None:
            return Finding("accepted_invalid", "check claimed a graph that the spec forbids")
        return replace(answer, verdict="rejected") if answer.verdict == "unsupported" else answer

    def _run(self, trial: Trial) -> Finding:
        after_others = self.link.used
        finding = self._attempt(trial)
        if finding.verdict in ("crash", "timeout") and after_others:
            try:
                alone = self._attempt(trial)
            except Unusable:
                return finding
            if alone.verdict not in ("crash", "timeout"):
                return replace(
                    finding, reason=f"{finding.reason}, only after earlier cases", only_after_earlier_cases=True
                )
        return finding

    def _attempt(self, trial: Trial) -> Finding:
        seconds = self._timeout or BASE_SECONDS + len(trial.schedule) * trial.case.work / WORK_PER_SECOND
        try:
            finding = trial.judge(self.link.run(trial.job, seconds), self._description)
        except Lost as lost:
            return Finding(lost.verdict, str(lost), output=lost.output)
        return replace(finding, output=self.link.output) if finding.failed else finding
