"""One case, ready to be put to any backend: the job that runs it, and the verdict on what comes back."""

import itertools
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import get_args

import numpy as np

from opcert.backend.description import Description
from opcert.case.assembly import Case
from opcert.case.plans import Severity
from opcert.judge import wording
from opcert.judge.expected import Expected, Granted, expected
from opcert.judge.poison import poison, refuses_something
from opcert.judge.verdicts import Finding
from opcert.run.messages import Action, Job, Outcome, Step
from opcert.vocabulary.dtypes import Array
from opcert.vocabulary.graph import Tensor
from opcert.vocabulary.ids import Globs
from opcert_reference.interval import accepted


@dataclass(frozen=True, slots=True)
class _Miss:
    """An output with wrong elements in one run."""

    run: int
    output: Tensor
    seen: Array
    wrong: Array
    how: str = "are wrong"


class Trial:
    """Bounds are computed when first needed, which is after a claim, and then serve every backend."""

    def __init__(self, case: Case) -> None:
        self.case = case
        self._strict: Granted = (frozenset(),) * len(case.graph.nodes)
        self._expected: dict[Granted, list[Expected]] = {}

    def granted(self, description: Description) -> Granted:
        if not description.allowances:
            return self._strict
        globs = {name: Globs(patterns) for name, patterns in description.allowances.items()}
        keys = (f"{node.op}/{node.types}" for node in self.case.graph.nodes)
        return tuple(frozenset(name for name, each in globs.items() if each.match(key)) for key in keys)

    def expected(self, granted: Granted | None = None) -> list[Expected]:
        """For each stimulus; by default, without any allowance."""
        granted = granted or self._strict
        if granted not in self._expected:
            with np.errstate(all="ignore"):
                self._expected[granted] = expected(self.case, granted)
        return self._expected[granted]

    @cached_property
    def schedule(self) -> list[tuple[int, Action]]:
        """The stimulus of each run. The last workload runs on new data in its first buffers, then on new buffers."""
        constants = [each.name for each in self.case.graph.with_role("constant")]
        values = [each.values for each in self.case.stimuli]
        changes = [
            i for i in range(1, len(values)) if any(values[i][name] is not values[i - 1][name] for name in constants)
        ]
        start = max(changes, default=0)
        last = [*range(start, len(values)), start, start][: max(3, len(values) - start)]
        actions = itertools.chain([Action.COMPILE, Action.REFILL], itertools.repeat(Action.BIND))
        return [*((index, Action.COMPILE) for index in range(start)), *zip(last, actions, strict=False)]

    @cached_property
    def job(self) -> Job:
        steps, poisoned = [], [each for each in self.case.graph.outputs if not each.alias]
        given = [{name: array.tobytes() for name, array in each.values.items()} for each in self.case.stimuli]
        with np.errstate(all="ignore"):
            for turn, (index, action) in enumerate(self.schedule):
                poisons = {each.name: poison(each, self.expected()[index][each.name], turn) for each in poisoned}
                steps.append(Step(action, given[index] | poisons))
        return Job(self.case.graph, steps)

    @np.errstate(all="ignore")
    def judge(self, outcome: Outcome, description: Description) -> Finding:
        if outcome.error is not None:
            return Finding("error", outcome.error)
        finding = self._damage(outcome) or self._misshapen(outcome) or self._values(outcome, self.granted(description))
        return replace(
            finding,
            notes=tuple(dict.fromkeys(outcome.notes)),
            unobserved=not outcome.observed,
            kernels=outcome.kernels,
            auxiliary_bytes=outcome.auxiliary_bytes,
        )

    def _run(self, number: int) -> str:
        index, action = self.schedule[number]
        return wording.run(number + 1, action, self.case.stimuli[index])

    def _damage(self, outcome: Outcome) -> Finding | None:
        for number, run in enumerate(outcome.runs):
            if run.damage:
                return Finding("memory", f"{'; '.join(map(wording.damage, run.damage))}, in {self._run(number)}")
        return None

    def _misshapen(self, outcome: Outcome) -> Finding | None:
        for tensor in self.case.graph.tensors:
            inferred, storage = outcome.inferred.get(tensor.name), tensor.dtype.storage.name
            if inferred and tuple(inferred.shape) != tensor.shape:
                reason = f"{tensor.name} has the shape {list(inferred.shape)}, not {list(tensor.shape)}"
                return Finding("wrong", reason, "ordinary")
            if inferred and inferred.storage not in ("", storage):
                return Finding("wrong", f"{tensor.name} has the type {inferred.storage}, not {storage}", "ordinary")
        return None

    def _values(self, outcome: Outcome, granted: Granted) -> Finding:
        """By the default contract first, then with as few of the backend's allowances as will do."""
        if self._passes(outcome, self._strict):
            return self._pass(self._strict, ())
        asked = [name for name in self._relevant if any(name in each for each in granted)]
        if asked and self._passes(outcome, granted):
            subsets = (each for size in range(len(asked)) for each in itertools.combinations(asked, size + 1))
            needed = next(names for names in subsets if self._passes(outcome, _only(granted, names)))
            return self._pass(_only(granted, needed), needed)
        finding = self._failure(outcome, granted if asked else self._strict)
        if finding.verdict != "wrong":
            return finding
        cures = [name for name in self._relevant if self._passes(outcome, tuple(each | {name} for each in granted))]
        if finding.inputs == "special":
            cures = ["finite_only", *cures]
        return replace(finding, would_pass_with=tuple(dict.fromkeys(cures)))

    @cached_property
    def _relevant(self) -> list[str]:
        """The allowances that can change this case's bounds."""
        kinds = {each.dtype.kind for node in self.case.graph.nodes for each in node.outputs}
        names = {"one_step"} if "quantized" in kinds else set()
        if kinds & {"float", "quantized"}:
            names.update(*(spec.operator.rule.allowances for _, spec in self.case.spec.steps))
        return sorted(names | ({"finite_only"} if "float" in kinds else set()))

    def _pass(self, granted: Granted, needed: tuple[str, ...]) -> Finding:
        outputs = [each for each in self.case.graph.outputs if each.size]
        bounds = self.expected(granted)
        if outputs and not any(refuses_something(each, union[each.name]) for union in bounds for each in outputs):
            why = f"with {', '.join(needed)}" if needed else "by its bound"
            return Finding("unsupported", f"{why}, no result of this case could be wrong, so it proves nothing")
        return Finding("pass", allowances=needed)

    def _passes(self, outcome: Outcome, granted: Granted) -> bool:
        return next(self._misses(outcome, granted), None) is None

    def _misses(self, outcome: Outcome, granted: Granted) -> Iterator[_Miss]:
        bounds, outputs = self.expected(granted), self.case.graph.outputs
        for number, (run, (index, _)) in enumerate(zip(outcome.runs, self.schedule, strict=True)):
            for output in outputs:
                seen = _numbers(output, run.outputs[output.name])
                right = accepted(bounds[index][output.name], seen)
                if not right.all():
                    yield _Miss(number, output, seen, ~right)
                elif output.name in self._distinct and (again := _repeats(seen, self._distinct[output.name])).any():
                    yield _Miss(number, output, seen, again, "repeat an earlier one")

    @cached_property
    def _distinct(self) -> dict[str, int]:
        """The outputs in which no value may stand twice along an axis, and that axis."""
        return {
            output.name: node.attrs[attribute]
            for node, (_, spec) in zip(self.case.graph.nodes, self.case.spec.steps, strict=True)
            for position, output in enumerate(node.outputs)
            if (attribute := spec.output_at(position)[1].distinct)
        }

    def _failure(self, outcome: Outcome, granted: Granted) -> Finding:
        misses = list(self._misses(outcome, granted))
        mildness = get_args(Severity)
        miss = min(misses, key=lambda each: mildness.index(self.case.stimuli[self.schedule[each.run][0]].severity))
        index, output = self.schedule[miss.run][0], miss.output
        stimulus, count = (
            self.case.stimuli[index],
            f"{np.count_nonzero(miss.wrong)} of {output.size} elements of {output.name}",
        )
        shown = wording.elements(
            self.case, stimulus, output, miss.seen, miss.wrong, self.expected(granted)[index][output.name]
        )
        if all(self._unwritten(outcome, each) for each in misses):
            return Finding("memory", f"{count} were left unwritten in {self._run(miss.run)}", elements=shown)
        return Finding("wrong", f"{count} {miss.how} in {self._run(miss.run)}", stimulus.severity, shown)

    def _unwritten(self, outcome: Outcome, miss: _Miss) -> bool:
        if miss.output.alias:
            return False
        name, word = miss.output.name, f"u{miss.output.dtype.storage.itemsize}"
        before, after = self.job.steps[miss.run].data[name], outcome.runs[miss.run].outputs[name]
        return bool((np.frombuffer(before, word) == np.frombuffer(after, word))[miss.wrong.ravel()].all())


def _only(granted: Granted, names: Collection[str]) -> Granted:
    return tuple(each.intersection(names) for each in granted)


def _repeats(values: Array, axis: int) -> Array:
    order = np.argsort(values, axis, kind="stable")
    rising = np.take_along_axis(values, order, axis)
    again = np.zeros(values.shape, bool)
    np.put_along_axis(again, order, np.diff(rising, axis=axis, prepend=np.nan) == 0, axis)
    return again


def _numbers(tensor: Tensor, data: bytes) -> Array:
    """A boolean is read as a byte, so that a true other than 1 is seen as what it is."""
    stored = np.frombuffer(data, np.uint8 if tensor.dtype.kind == "bool" else tensor.dtype.storage).reshape(
        tensor.shape
    )
    return stored.astype(np.float64 if tensor.dtype.kind == "float" else np.int64)
