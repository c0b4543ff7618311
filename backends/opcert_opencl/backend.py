"""The backend: its description, and the way from a graph to a workload."""

import hashlib
from collections.abc import Callable
from importlib import metadata
from pathlib import Path

from opcert.backend import Backend, Description, Graph, Workload
from opcert_opencl import devices
from opcert_opencl.planner import plan
from opcert_opencl.programs import Programs
from opcert_opencl.validation import validate
from opcert_opencl.workload import OpenCLWorkload


class OpenCLBackend(Backend):
    def __init__(self, option: str | None, rewrite: Callable[[str], str]) -> None:
        found = devices.find_devices()
        self._queue = devices.open_queue(found, option)
        self._programs = Programs(self._queue.context, rewrite)
        device = self._queue.device
        self.description = Description(
            name="opencl",
            version=metadata.version("opcert"),
            build=_source_digest(),
            device=device.name.strip(),
            driver=f"{device.platform.name} {device.driver_version}",
            in_place=True,
            strides=True,
            validates=True,
            options=devices.selectors(found),
        )

    def check(self, graph: Graph) -> None:
        validate(graph)

    def compile(self, graph: Graph) -> Workload:
        return OpenCLWorkload(self._queue, self._programs, plan(graph), graph.constants)


def _source_digest() -> str:
    package = Path(__file__).parent
    files = sorted([*package.rglob("*.py"), *package.rglob("*.cl")])
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]
