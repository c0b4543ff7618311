"""The backend's description, and its check and compile stages."""

from pathlib import Path

import openvino

from opcert.backend import Backend, Description, Graph, Unsupported, Workload
from opcert_openvino.operators import OPERATORS
from opcert_openvino.request import Request
from opcert_openvino.translation import translate

_DEVICE = "CPU"
_SETTINGS = {
    # The default mode computes F32 models in BF16 or F16 on a CPU that has them.
    "EXECUTION_MODE_HINT": "ACCURACY",
    "INFERENCE_NUM_THREADS": "1",
    "NUM_STREAMS": "1",
    # The plug-in pins its thread by default, and knows nothing of the other workers of a run.
    "ENABLE_CPU_PINNING": "NO",
}


class OpenVino(Backend):
    def __init__(self) -> None:
        self._core = openvino.Core()
        version, _, build = openvino.get_version().partition("-")
        self.description = Description(
            "openvino",
            version=version,
            build=build,
            device=self._core.get_property(_DEVICE, "FULL_DEVICE_NAME").strip(),
            settings={"plugin": _DEVICE, **_SETTINGS},
            # The plug-in has no 16-bit quantized kernels, so it sums the dequantized values in F32.
            allowances={"narrow_accumulator": ["*/QSYMM16*"]},
            expectations=str(Path(__file__).with_name("expectations")),
        )

    def check(self, graph: Graph) -> None:
        for node in graph.nodes:
            if node.op not in OPERATORS:
                raise Unsupported(f"the adapter does not map {node.op}")
            for reason, applies in OPERATORS[node.op].declines.items():
                if applies(node):
                    raise Unsupported(reason)

    def compile(self, graph: Graph) -> Workload:
        return Request(graph, self._core.compile_model(translate(graph), _DEVICE, _SETTINGS))
