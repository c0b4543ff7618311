"""The engine's end of a backend, wherever that backend runs."""

import json
import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from opcert.backend.description import Description
from opcert.backend.stages import Backend, Unusable
from opcert.run import loading, replies, requests, wire
from opcert.run.driver import Driver
from opcert.run.messages import Claim, Job, Outcome
from opcert.run.process import Lost, Process
from opcert.run.wire import Kind, ProtocolError, Reader
from opcert.spec.catalogue import FOLDERS_VARIABLE
from opcert.vocabulary.graph import Graph

START_SECONDS = 120.0
_TEXT_BYTES = 1 << 20
"""Room in a reply for all that is not an output's elements."""

T = TypeVar("T")


@dataclass(frozen=True)
class Launch:
    """How a backend is started: the command-line option, and its value."""

    option: Literal["--backend", "--runner"]
    value: str


class Link(ABC):
    """`check` and `run` raise `Lost` if the backend dies or hangs, and `Unusable` if it cannot be started."""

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

    def __init__(self, command: Sequence[str], environment: dict[str, str]) -> None:
        self._command, self._environment = command, environment
        self._process: Process | None = None
        self._description: Description | Unusable | None = None

    def describe(self) -> Description:
        if isinstance(self._description, Unusable):
            raise self._description
        if self._process is None or self._description is None:
            self._process, self.used = Process(self._command, self._environment), False
            try:
                self._description = self._ask(Kind.HELLO, wire.u32(wire.VERSION), START_SECONDS, 0, replies.read_hello)
            except Lost as lost:
                self._description = Unusable(f"it did not start: {lost}\n{lost.output}".strip())
            except Unusable as unusable:
                self._description = unusable
                self.close()
            return self.describe()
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
        self.output = process.output
        return answer


def connect(launch: Launch, spec_folders: Sequence[str], in_process: bool = False) -> Link:
    environment = {FOLDERS_VARIABLE: json.dumps(spec_folders)}
    if launch.option == "--runner":
        return Child(["/bin/sh", "-c", launch.value], {})
    if in_process:
        os.environ.update(environment)
        return InProcess(loading.create(launch.value))
    # -P keeps the working folder off the path, where a user's numpy.py or onnx.py could shadow a library.
    return Child([sys.executable, "-P", "-u", "-m", "opcert.run.child", launch.value], environment)
