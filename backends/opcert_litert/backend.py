"""The backends' descriptions, and their check and compile stages."""

import platform
from pathlib import Path

import ai_edge_litert

from opcert.backend import Backend, Description, Graph, Workload
from opcert_litert.allowances import ALLOWANCES
from opcert_litert.kernel_sets import KernelSet
from opcert_litert.routing import Router
from opcert_litert.workload import Invocation


class LiteRt(Backend):
    def __init__(self, kernels: str) -> None:
        self._kernels = KernelSet(kernels)
        self._router = Router(self._kernels)
        self.description = Description(
            f"litert-{kernels}",
            version=ai_edge_litert.__version__,
            device=f"{platform.machine()} CPU",
            settings={"resolver": self._kernels.resolver.name, "threads": "1"},
            allowances=ALLOWANCES[kernels],
            expectations=str(Path(__file__).with_name("expectations")),
        )

    def check(self, graph: Graph) -> None:
        self._router.check(graph)

    def compile(self, graph: Graph) -> Workload:
        return Invocation(graph, self._router.model(graph), self._kernels)
