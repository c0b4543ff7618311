"""The engine's end of a backend, wherever that backend runs."""

import json
import os
import shlex
import shutil
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from opcert.backend.description import Description
from opcert.backend.stages import Backend, Unusable
from opcert.run import loading, replies, requests, wire
from opcert.run.driver import Driver
from opcert.run.messages import Claim, Job, Outcome
from opcert.run.process import Fault, Lost, Process
from opcert.run.wire import Kind, ProtocolError, Reader
from opcert.spec.catalogue import FOLDERS_VARIABLE
from opcert.vocabulary.graph import Graph

_START_SECONDS, _LEAST_START_SECONDS = 120.0, 30.0
_TEXT_BYTES = 1 << 20
"""Room in a reply for all that is not an output's elements."""

T = TypeVar("T")


@dataclass(frozen=True)
class Launch:
    """How a backend is started: the command-line option, and its value."""

    option: Literal["--backend", "--runner"]
    value: str


class Link(ABC):
    """`check` and `run` raise `Lost` or `Fault`, and `Unusable` if the backend cannot be started."""

    used = False
    """Whether the backend's present process has run a case."""
    output = ""

    @abstractmethod
    def describe(self) -> Description: ...

    @abstractmethod
    def check(self, graphs: Sequence[Graph], seconds: float) -> list[Claim]: ...

    @abstractmethod
    def run(self, job: Job, seconds: float) -> Outcome: ...

    @abstractmethod
    def close(self) -> None: ...


class InProcess(Link):
    """For a debugger. There is no time limit, and a crash ends the run."""

    def __init__(self, backend: Backend) -> None:
        self._driver = Driver(backend)

    def describe(self) -> Description:
        return self._driver.description

    def check(self, graphs: Sequence[Graph], seconds: float) -> list[Claim]:
        return self._driver.check(graphs)

    def run(self, job: Job, seconds: float) -> Outcome:
        return self._driver.run(job)

    def close(self) -> None:
        pass


class Child(Link):
    """Starts its program on first use, and again after each loss."""

    def __init__(self, command: Sequence[str], environment: Mapping[str, str], start_seconds: float) -> None:
        self._command, self._environment, self._start_seconds = command, environment, start_seconds
        self._process: Process | None = None
        self._unusable: Unusable | None = None

    def describe(self) -> Description:
        if not self._process and not self._unusable:
            self._process = Process(self._command, self._environment)
            try:
                hello = wire.u32(wire.VERSION)
                self._description = self._ask(Kind.HELLO, hello, self._start_seconds, 0, replies.read_hello)
            except Lost as lost:
                self._unusable = Unusable(f"it did not start: {lost}\n{lost.output}".strip())
            except Fault as fault:
                self._unusable = Unusable(f"it did not start: {fault}")
            except Unusable as unusable:
                self._unusable = unusable
        if self._unusable:
            self.close()
            raise self._unusable
        return self._description

    def check(self, graphs: Sequence[Graph], seconds: float) -> list[Claim]:
        self.describe()
        body, count = requests.write_check(graphs), len(graphs)
        return self._ask(Kind.CHECK, body, seconds, 8192 * count, lambda reader: replies.read_claims(reader, count))

    def run(self, job: Job, seconds: float) -> Outcome:
        self.describe()
        self.used = True
        body, size = requests.write_job(job), len(job.steps) * sum(each.nbytes for each in job.graph.outputs)
        return self._ask(Kind.RUN, body, seconds, size, lambda reader: replies.read_outcome(reader, job))

    def close(self) -> None:
        if self._process:
            self._process.close()
        self._process, self.used = None, False

    def _ask(self, kind: Kind, body: bytes, seconds: float, size: int, read: Callable[[Reader], T]) -> T:
        process = self._process
        assert process
        try:
            try:
                reader = Reader(process.ask(kind, body, seconds, size + _TEXT_BYTES))
                answer = read(reader)
                reader.finish()
            except ProtocolError as error:
                raise process.lost("crash", f"it broke the protocol: {error}") from None
        except Lost:
            self._process, self.used = None, False
            raise
        except Fault:
            self.close()
            raise
        self.output = process.output
        return answer


class Links:
    """A process's links. The child that told a serial run what it is goes on to run the cases."""

    def __init__(self, spec_folders: Sequence[str], in_process: bool = False, timeout: float | None = None) -> None:
        self._environment = {FOLDERS_VARIABLE: json.dumps(spec_folders)}
        self._in_process = in_process
        self._start_seconds = max(timeout, _LEAST_START_SECONDS) if timeout else _START_SECONDS
        self._links: dict[Launch, Link] = {}

    def __getitem__(self, launch: Launch) -> Link:
        if launch not in self._links:
            self._links[launch] = self._connect(launch)
        return self._links[launch]

    def describe(self, launch: Launch) -> Description | Unusable:
        try:
            return self[launch].describe()
        except Unusable as unusable:
            return unusable

    def close(self) -> None:
        for link in self._links.values():
            link.close()

    def _connect(self, launch: Launch) -> Link:
        if launch.option == "--runner":
            command = shlex.quote(launch.value) if shutil.which(launch.value) else launch.value
            return Child(["/bin/sh", "-c", command], {}, self._start_seconds)
        if self._in_process:
            os.environ.update(self._environment)
            return InProcess(loading.create(launch.value))
        # -P keeps the working folder off the path, where a user's numpy.py or onnx.py could shadow a library.
        python = [sys.executable, "-P", "-u", "-m", "opcert.run.child", launch.value]
        return Child(python, self._environment, self._start_seconds)
