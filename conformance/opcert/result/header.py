"""run.json: what was run, on what, and how."""

import platform
import shlex
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path

from pydantic import BaseModel

from opcert.backend.description import Description
from opcert.run.link import Launch
from opcert.spec import catalogue
from opcert.spec.selection import Selection

FORMAT = 1


class Machine(BaseModel, frozen=True):
    system: str
    cpu: str
    cpu_flags: tuple[str, ...]
    """As Linux names them; empty on other systems."""

    @classmethod
    def here(cls) -> "Machine":
        source = Path("/proc/cpuinfo")
        lines = source.read_text().split("\n\n")[0].splitlines() if source.exists() else []
        facts = {key.strip(): value.strip() for key, _, value in (line.partition(":") for line in lines)}
        flags = facts.get("flags", facts.get("Features", "")).split()
        return cls(system=platform.platform(), cpu=facts.get("model name", platform.machine()), cpu_flags=tuple(flags))


class Column(BaseModel, frozen=True):
    """A backend that the run holds results for."""

    label: str
    launch: Launch
    description: Description


class Missing(BaseModel, frozen=True):
    """An installed backend that was left out."""

    name: str
    reason: str
    remedy: str


class Chain(BaseModel, frozen=True):
    """What the matrix says of a chain's spec."""

    summary: str
    operators: int


class Header(BaseModel, frozen=True):
    format: int = FORMAT
    started: str
    versions: dict[str, str]
    machine: Machine
    seed: int
    selection: Selection
    spec_folders: tuple[str, ...]
    spec_digest: str
    backends: tuple[Column, ...]
    missing: tuple[Missing, ...] = ()
    timeout: float | None = None
    chains: dict[str, Chain] = {}
    """By name. A run may hold results for a chain that is not described here."""

    def describing(self, operators: Iterable[str]) -> "Header":
        """With the chains among these, so that the run can be shown without its specs."""
        specs = catalogue.load(*map(Path, self.spec_folders))
        chains = {
            spec.name: Chain(summary=spec.file.summary, operators=len(spec.steps))
            for spec in (specs[name] for name in sorted(operators))
            if spec.is_chain
        }
        return self.model_copy(update={"chains": chains})

    def rerun(self, column: Column, glob: str, expected: bool = False) -> str:
        """The command that runs part of this run again, and shows its failures even if they are `expected`."""
        words = ["opcert", "run", column.launch.option, column.launch.value, "--select", glob]
        words += ["--seed", str(self.seed)] * bool(self.seed) + ["--tier", "full"] * (self.selection.tier == "full")
        words += ["--timeout", f"{self.timeout:g}"] if self.timeout else []
        words += ["--no-shipped-expectations"] * (expected and bool(column.description.expectations))
        return shlex.join(words + [word for folder in self.spec_folders for word in ("--specs", folder)])

    def differences(self, other: "Header") -> list[str]:
        """What keeps the results of the two from being one run."""
        same = {
            "seed": self.seed == other.seed,
            "selection": self.selection == other.selection,
            "specs": self.spec_digest == other.spec_digest,
            "version of opcert": self.versions["opcert"] == other.versions["opcert"],
            "backends": self.model_dump_json(include={"backends"}) == other.model_dump_json(include={"backends"}),
        }
        return [what for what, equal in same.items() if not equal]


def versions() -> dict[str, str]:
    return {"python": platform.python_version()} | {name: version(name) for name in ("opcert", "numpy", "pytest")}
