"""The backend's description, and its check and compile stages."""

import platform
from pathlib import Path

import onnxruntime

from opcert.backend import Backend, Description, Graph, Workload
from opcert_onnxruntime.registry import OPSET, PROVIDER
from opcert_onnxruntime.session import SETTINGS, Session
from opcert_onnxruntime.translation import translate


class OnnxRuntime(Backend):
    def __init__(self) -> None:
        self.description = Description(
            "onnxruntime",
            version=onnxruntime.__version__,
            build=onnxruntime.get_build_info().removeprefix("ORT Build Info: "),
            device=f"{platform.machine()} CPU",
            settings={"provider": PROVIDER, "opset": str(OPSET), **SETTINGS},
            in_place=True,
            expectations=str(Path(__file__).with_name("expectations")),
        )

    def check(self, graph: Graph) -> None:
        translate(graph)

    def compile(self, graph: Graph) -> Workload:
        return Session(graph, translate(graph))
