"""One line of results.jsonl."""

import json
from dataclasses import MISSING, asdict, dataclass, fields
from typing import Any

import pydantic

from opcert.judge.verdicts import Finding


@dataclass(frozen=True, slots=True, kw_only=True)
class Result(Finding):
    backend: str
    """The column's label."""
    id: str
    empty: bool = False
    """A tensor of the case has no elements."""
    expected: str = ""
    """The reason that an expectation gives for this failure."""
    rerun: str = ""
    """For a failure, the command that runs it again."""

    @classmethod
    def of(cls, finding: Finding, **more: Any) -> "Result":
        return cls(**{name: getattr(finding, name) for name in Finding.__slots__}, **more)

    @property
    def op(self) -> str:
        return self.id.split("/")[0]

    @property
    def types(self) -> str:
        return self.id.split("/")[1]

    @property
    def group(self) -> str:
        return self.id.split("/")[2]

    @property
    def unexpected(self) -> bool:
        return self.failed and not self.expected

    def to_json(self) -> str:
        """Fields at their defaults are left out."""
        line = {"backend": self.backend, "id": self.id, "op": self.op, "types": self.types}
        line.update({name: value for name, default in _DEFAULTS if (value := getattr(self, name)) != default})
        return json.dumps(line, default=asdict)


_DEFAULTS = [
    (each.name, each.default) for each in fields(Result) if each.name == "verdict" or each.default is not MISSING
]
from_json = pydantic.TypeAdapter(Result).validate_json
