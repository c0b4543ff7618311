"""The confirmed faults of the runtimes: each script under faults/, with the shipped expectations that name it."""

import ast
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from opcert.result import expectations
from opcert.spec import document

ROOT = Path(__file__).parents[2]


@dataclass(frozen=True)
class Fault:
    script: str
    """Relative to the checkout, as an expectation's `see` has it."""
    entries: tuple
    kernel: str
    fault: str
    input: str
    right: str
    seen: str

    @property
    def runtime(self):
        return Path(self.script).parent.name

    @property
    def needs_special_values(self):
        return all(listed(entry.get("inputs")) == ["special"] for entry in self.entries)


def listed(value):
    return value if isinstance(value, list) else [value] * (value is not None)


@cache
def entries():
    """Every shipped expectation, with its file's `backend` and `when` folded in."""
    paths = sorted(ROOT.glob("backends/*/expectations/*.yaml"))
    files = [document.read(each, expectations.VERSION) for each in paths]
    return [
        entry | {"backend": listed(file["backend"]), "when": file.get("when", {}) | entry.get("when", {})}
        for file in files
        for entry in file["expectations"]
    ]


@cache
def faults():
    found = []
    for path in sorted(ROOT.glob("faults/*/[!_]*.py")):
        script = path.relative_to(ROOT).as_posix()
        facts = dict(line.split(": ", 1) for line in ast.get_docstring(ast.parse(path.read_text())).splitlines())
        found.append(Fault(script, tuple(each for each in entries() if each.get("see") == script), **facts))
    return found
