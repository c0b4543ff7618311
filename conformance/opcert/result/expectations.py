"""Known failures. One keeps pytest green; the matrix still shows the failure."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from opcert.backend.description import Description
from opcert.case.plans import Severity
from opcert.judge.verdicts import Failure, Finding
from opcert.result.header import Machine
from opcert.result.lines import Result
from opcert.spec import document
from opcert.spec.document import Model
from opcert.vocabulary.ids import Globs
from opcert.vocabulary.mistakes import Mistake
from opcert.vocabulary.releases import release

VERSION = 1


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _numbered(version: str) -> str:
    if release(version) is None:
        raise ValueError('expected a release, such as "2.13"')
    return version


_Texts = Annotated[list[str], BeforeValidator(_listed)]
_Release = Annotated[str, AfterValidator(_numbered)]


class _When(Model):
    version: _Texts = ["*"]
    since: _Release | None = None
    before: _Release | None = None
    device: _Texts = ["*"]
    cpu_has: _Texts = []
    cpu_lacks: _Texts = []

    @model_validator(mode="after")
    def _leaves_a_release(self) -> Self:
        since, before = release(self.since or ""), release(self.before or "")
        if since and before and since >= before:
            raise ValueError("expected `since` to be earlier than `before`")
        return self

    def holds(self, description: Description, machine: Machine) -> bool:
        flags = set(machine.cpu_flags)
        own, since, before = (release(each or "") for each in (description.version, self.since, self.before))
        return (
            any(fnmatchcase(description.version, glob) for glob in self.version)
            and (since is None or (own is not None and own >= since))
            and (before is None or (own is not None and own < before))
            and any(fnmatchcase(description.device, glob) for glob in self.device)
            and flags.issuperset(map(str.lower, self.cpu_has))
            and flags.isdisjoint(map(str.lower, self.cpu_lacks))
        )


class _Entry(Model):
    cases: _Texts = Field(min_length=1)
    verdict: Annotated[list[Failure], BeforeValidator(_listed)] = Field(min_length=1)
    inputs: Annotated[list[Severity], BeforeValidator(_listed)] = []
    reason: str = Field(min_length=1)
    see: str = ""
    when: _When = _When()


class _File(Model):
    backend: _Texts = ["*"]
    when: _When = _When()
    expectations: list[_Entry]


@dataclass(frozen=True)
class Expectation:
    """An entry that applies to one backend on this machine."""

    place: str
    cases: Sequence[str]
    verdicts: Sequence[str]
    inputs: Sequence[str]
    reason: str
    see: str = ""
    shipped: bool = False

    @cached_property
    def globs(self) -> Globs:
        return Globs(self.cases)

    @property
    def explanation(self) -> str:
        return f"{self.reason} See {self.see}" if self.see else self.reason

    def excuses(self, case_id: str, finding: Finding) -> bool:
        on_these_inputs = not self.inputs or finding.inputs in self.inputs
        return finding.verdict in self.verdicts and on_these_inputs and self.globs.match(case_id)


def read(path: Path, label: str, description: Description, machine: Machine) -> list[Expectation] | None:
    """The entries that apply in a file or a folder of files, or None if no `backend` matches the name or the label."""
    paths = sorted(path.glob("*.yaml")) if path.is_dir() else [path]
    if not paths:
        raise Mistake(f"{path}: this folder holds no .yaml file")
    found = [entries for each in paths if (entries := _read_file(each, label, description, machine)) is not None]
    return [entry for entries in found for entry in entries] if found else None


def _read_file(path: Path, label: str, description: Description, machine: Machine) -> list[Expectation] | None:
    written = document.read(path, VERSION)
    file = document.validate(_File, written)
    if not any(fnmatchcase(name, glob) for name in (label, description.name) for glob in file.backend):
        return None
    return [
        Expectation(f"{path}:{place.line}", entry.cases, entry.verdict, entry.inputs, entry.reason, entry.see)
        for entry, place in zip(file.expectations, written["expectations"].places, strict=True)
        if file.when.holds(description, machine) and entry.when.holds(description, machine)
    ]


def stale(expectations: Iterable[Expectation], results: Sequence[Result], whole: bool) -> list[Expectation]:
    """Entries that excused nothing, though their cases ran. In a `whole` run, those without cases too.

    Only a whole run is held against a shipped entry, whose failures a part may well lack.
    """
    expectations = [entry for entry in expectations if whole or not entry.shipped]
    failures = [each for each in results if each.failed]
    idle = [entry for entry in expectations if not any(entry.excuses(each.id, each) for each in failures)]
    ran = [each.id for each in results if each.verdict != "not_run"] if idle else []
    return [entry for entry in idle if whole or any(map(entry.globs.match, ran))]
