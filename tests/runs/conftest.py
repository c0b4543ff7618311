"""Runs the real commands, in a copy of `vendor/` whose path holds a space."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

PATIENCE = 600
"""Seconds after which a command that should have ended fails its test."""


@dataclass(frozen=True)
class Ended:
    status: int
    output: str
    folder: Path | None

    @property
    def lines(self):
        return [json.loads(line) for line in (self.folder / "results.jsonl").read_text().splitlines()]

    @property
    def verdicts(self):
        return {line["id"]: line["verdict"] for line in self.lines}

    def line(self, case_id):
        (found,) = (line for line in self.lines if line["id"] == case_id)
        return found


class Desk:
    """A user's working folder."""

    def __init__(self, parent):
        self.path = parent / "my work"
        shutil.copytree(Path(__file__).with_name("vendor"), self.path, ignore=shutil.ignore_patterns("__pycache__"))

    def write(self, name, text):
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        (self.path / name).write_text(text)

    def files(self):
        return {str(each.relative_to(self.path)) for each in self.path.rglob("*") if "__pycache__" not in each.parts}

    def start(self, command, cwd=None, **variables):
        """`opcert` and `pytest` are those of the environment that runs the tests."""
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("PYTEST_", "OPCERT_"))}
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        return subprocess.Popen(
            shlex.split(command),
            cwd=cwd or self.path,
            env={**inherited, "PATH": path, **variables},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )

    def finish(self, process):
        with process:
            try:
                output, _ = process.communicate(timeout=PATIENCE)
            finally:
                process.kill()
        pages = [line.removeprefix("matrix: ") for line in output.splitlines() if line.startswith("matrix: ")]
        print(output)
        return Ended(process.returncode, output, Path(pages[0]).parent if pages else None)

    def run(self, command, cwd=None, **variables):
        return self.finish(self.start(command, cwd, **variables))


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


@pytest.fixture(scope="module")
def shared_desk(tmp_path_factory):
    """For a run that several tests look at."""
    return Desk(tmp_path_factory.mktemp("shared"))


@pytest.fixture(scope="session")
def checkout():
    return Path(__file__).resolve().parents[2]
