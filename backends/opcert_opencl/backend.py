"""The backend: its description, and the way from a graph to a workload."""

import hashlib
from collections.abc import Callable
from importlib import metadata
from pathlib import Path

from opcert.backend import Backend, Description, Graph
from opcert_opencl import devices, relaxed
from opcert_opencl.heuristic import Heuristic
from opcert_opencl.operator import require
from opcert_opencl.planner import plan
from opcert_opencl.programs import Programs
from opcert_opencl.settings import Settings
from opcert_opencl.validation import validate
from opcert_opencl.workload import OpenCLWorkload


class OpenCLBackend(Backend):
    def __init__(self, settings: Settings, rewrite: Callable[[str], str]) -> None:
        found, relax = devices.find_devices(), settings.math == "relaxed"
        self.queue = devices.open_queue(found, settings.device)
        """Every workload runs on it."""
        device = self.queue.device
        self._programs = Programs(self.queue.context, relaxed.PREAMBLE * relax, rewrite)
        self._heuristic = Heuristic(settings, devices.traits(device))
        self.description = Description(
            name="opencl",
            version=metadata.version("opcert"),
            build=_source_digest(),
            device=device.name.strip(),
            driver=f"{device.platform.name} {device.driver_version}",
            settings=settings.named(),
            allowances=relaxed.ALLOWANCES if relax else {},
            in_place=True,
            strides=True,
            validates=True,
            options=devices.selectors(found),
        )

    def check(self, graph: Graph) -> None:
        """What is forced must be used, or a pass would certify other kernels than those that were asked for."""
        validate(graph)
        settings = self._heuristic.settings
        if not settings.forces:
            return
        recipes = [launch.recipe for launch in plan(graph, self._heuristic)]
        if settings.variant != "auto":
            recipes = [each for each in recipes if each.variant.name == settings.variant]
            require(recipes, f"no kernel of this graph can be {settings.variant} on this device")
        if settings.weights == "image":
            require(any(each.image for each in recipes), "no weights of this graph can be an image on this device")

    def compile(self, graph: Graph) -> OpenCLWorkload:
        return OpenCLWorkload(self.queue, self._programs, plan(graph, self._heuristic), graph)


def _source_digest() -> str:
    package = Path(__file__).parent
    files = sorted([*package.rglob("*.py"), *package.rglob("*.cl")])
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]
