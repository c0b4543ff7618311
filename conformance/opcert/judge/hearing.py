"""Puts a group's cases to one backend, and carries on when the backend dies."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from opcert.backend.description import Description
from opcert.backend.stages import Unusable
from opcert.judge import wording
from opcert.judge.trial import Trial
from opcert.judge.verdicts import Finding, Verdict
from opcert.run.link import Link
from opcert.run.messages import Status
from opcert.run.process import Lost
from opcert.vocabulary.graph import Graph

BASE_SECONDS = 60.0
WORK_PER_SECOND = 20_000
"""Slow enough for a kernel written as Python loops."""
_LOSSES = ("crash", "timeout")
_CLAIMED = Finding("pass")
_UNCLAIMED: dict[Status, Verdict] = {Status.DECLINED: "unsupported", Status.RAISED: "error"}

T = TypeVar("T")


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
            finding, invalid = objection or next(answers), trial.case.invalid
            if finding is _CLAIMED:
                finding = self._refusal(invalid) if invalid else self._confirmed(self._attempt, trial)
            graph = invalid or trial.case.graph
            yield replace(finding, tensors=tuple(map(wording.tensor, graph.tensors))) if finding.failed else finding

    def _objection(self, trial: Trial) -> Finding | None:
        """What the backend's description settles without a question."""
        description, case = self._description, trial.case
        if not description.in_place and (case.invalid or case.graph).in_place:
            return Finding("unsupported", "the backend does not compute in place")
        if not description.strides and not case.graph.dense:
            return Finding("unsupported", "the backend takes dense, aligned tensors only")
        if any("finite_only" in each for each in trial.granted(description)) and case.special:
            return Finding("unsupported", "finite_only: the backend promises nothing for NaN or infinity")
        return None

    def _claims(self, graphs: Sequence[Graph]) -> list[Finding]:
        """If asking about all at once loses the backend, each is asked about alone."""
        crash = None
        if len(graphs) > 1:
            try:
                return self._check(graphs)
            except Lost as lost:
                # A timeout is forgiven, since the limit is for one case. A crash must stand somewhere.
                crash = _loss(lost, "in the check of this group, ") if lost.verdict == "crash" else None
        answers = [self._confirmed(self._claim, graph) for graph in graphs]
        if crash and all(each.verdict != "crash" for each in answers):
            answers[0] = _only_after_earlier_cases(crash)
        return answers

    def _claim(self, graph: Graph) -> Finding:
        try:
            return self._check([graph])[0]
        except Lost as lost:
            return _loss(lost, "in check, ")

    def _check(self, graphs: Sequence[Graph]) -> list[Finding]:
        claims = self.link.check(graphs, self._timeout or BASE_SECONDS)
        return [
            _CLAIMED if each.status == Status.OK else Finding(_UNCLAIMED[each.status], each.reason) for each in claims
        ]

    def _refusal(self, invalid: Graph) -> Finding:
        answer = self._confirmed(self._claim, invalid)
        if answer is _CLAIMED:
            return Finding("accepted_invalid", "check claimed a graph that the spec forbids")
        return replace(answer, verdict="rejected") if answer.verdict == "unsupported" else answer

    def _confirmed(self, attempt: Callable[[T], Finding], subject: T) -> Finding:
        """If a backend that has run other cases is lost, the attempt is made again in a fresh one."""
        after_others, finding = self.link.used, attempt(subject)
        if after_others and finding.verdict in _LOSSES:
            with contextlib.suppress(Unusable):
                if attempt(subject).verdict not in _LOSSES:
                    return _only_after_earlier_cases(finding)
        return finding

    def _attempt(self, trial: Trial) -> Finding:
        seconds = self._timeout or BASE_SECONDS + len(trial.schedule) * trial.case.work / WORK_PER_SECOND
        try:
            finding = trial.judge(self.link.run(trial.job, seconds), self._description)
        except Lost as lost:
            return _loss(lost)
        return replace(finding, output=self.link.output) if finding.failed else finding


def _loss(lost: Lost, stage: str = "") -> Finding:
    return Finding(lost.verdict, f"{stage}{lost}", output=lost.output)


def _only_after_earlier_cases(finding: Finding) -> Finding:
    return replace(finding, reason=f"{finding.reason}, only after earlier cases", only_after_earlier_cases=True)
