"""Counts a run's results into the cells of the matrix."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property, reduce
from operator import or_
from typing import Literal, NamedTuple

from opcert.judge.verdicts import FAILURES
from opcert.report.fusion import Fusion
from opcert.report.terminal import INPUTS, fault
from opcert.result.lines import Result
from opcert.spec.groups import INVALID

Status = Literal["full", "partial", "failing", "unsupported", "not_run"]
Caveat = Literal["allowance", "detour", "memory unobserved"]


class Counts(NamedTuple):
    passed: int
    """Of invalid graphs, those that were rejected."""
    failed: int
    declined: int
    not_run: int

    @classmethod
    def of(cls, verdicts: Counter[str]) -> "Counts":
        passed = verdicts.get("pass", 0) + verdicts.get("rejected", 0)
        declined, not_run = verdicts.get("unsupported", 0), verdicts.get("not_run", 0)
        return cls(passed, verdicts.total() - passed - declined - not_run, declined, not_run)

    @classmethod
    def sum(cls, parts: Iterable["Counts"]) -> "Counts":
        return cls(*map(sum, zip((0, 0, 0, 0), *parts, strict=True)))

    @property
    def total(self) -> int:
        return sum(self)

    @property
    def status(self) -> Status:
        if self.failed:
            return "failing"
        if self.not_run:
            return "not_run"
        if not self.passed:
            return "unsupported"
        return "partial" if self.declined else "full"


@dataclass
class Cell:
    """One type signature of an operator on a backend, or all the operator's invalid graphs there."""

    invalid: bool
    groups: dict[str, Counts] = field(default_factory=dict)
    """Invalid graphs are all of one group, so they are listed by type signature."""
    fusions: dict[str, Fusion] = field(default_factory=dict)
    """By group, for a chain."""
    failures: list[Result] = field(default_factory=list)
    declined: Counter[str] = field(default_factory=Counter)
    caveats: defaultdict[Caveat, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))

    def add(self, group: str, results: list[Result]) -> None:
        self.groups[group] = Counts.of(Counter([each.verdict for each in results]))
        if is_chain(results[0].op):
            self.fusions[group] = Fusion.of(results)
        for each in results:
            if each.verdict == "unsupported":
                self.declined[each.reason] += 1
            elif each.failed:
                self.failures.append(each)
            for name in each.allowances:
                self.caveats["allowance"][name] += 1
            for note in each.notes:
                self.caveats["detour"][note] += 1
            if each.unobserved:
                self.caveats["memory unobserved"][""] += 1

    @cached_property
    def counts(self) -> Counts:
        return Counts.sum(self.groups.values())

    @cached_property
    def fusion(self) -> Fusion:
        return reduce(or_, self.fusions.values(), Fusion())

    @cached_property
    def faults(self) -> Counter[str]:
        """How the cell fails, worst first."""
        return Counter(map(fault, sorted(self.failures, key=gravity)))

    @cached_property
    def expectations(self) -> Counter[str]:
        return Counter(each.expected for each in self.failures if each.expected)

    @property
    def only_at_limits(self) -> bool:
        """A crash or a damaged guard says nothing of its inputs, so it never counts as mild."""
        return bool(self.failures) and all(each.inputs in ("extreme", "special") for each in self.failures)


Matrix = dict[str, dict[str, dict[str, Cell]]]
"""By operator, backend and type signature; an operator's invalid graphs stand under `invalid`."""


def is_chain(op: str) -> bool:
    return op.startswith("chain_")


def gravity(failure: Result) -> tuple[int, int]:
    """Sorts the worst first."""
    return _RANKS[failure.verdict], _RANKS[failure.inputs or "ordinary"]


_RANKS = {name: rank for rank, name in enumerate([*FAILURES, *INPUTS])}


def matrix(results: Iterable[Result]) -> Matrix:
    groups: defaultdict[tuple[str, ...], list[Result]] = defaultdict(list)
    for each in results:
        op, types, group, _ = each.id.split("/", 3)  # once, where Result's properties would split three times
        groups[op, each.backend, types, group].append(each)
    found: Matrix = {}
    for (op, backend, types, group), members in groups.items():
        cells = found.setdefault(op, {}).setdefault(backend, {})
        name, part = (INVALID, types) if group == INVALID else (types, group)
        if name not in cells:
            cells[name] = Cell(invalid=group == INVALID)
        cells[name].add(part, members)
    return found


@dataclass(frozen=True)
class Totals:
    """One backend's column, summed."""

    signatures: Counter[Status]
    cases: Counts
    expected: int
    invalid: Counts

    @classmethod
    def of(cls, found: Matrix, backend: str) -> "Totals":
        cells = [cell for row in found.values() for cell in row.get(backend, {}).values()]
        valid = [cell for cell in cells if not cell.invalid]
        return cls(
            Counter(cell.counts.status for cell in valid),
            Counts.sum(cell.counts for cell in valid),
            sum(cell.expectations.total() for cell in valid),
            Counts.sum(cell.counts for cell in cells if cell.invalid),
        )
