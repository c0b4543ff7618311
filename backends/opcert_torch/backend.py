"""The backend's description, and its check and compile stages."""

from pathlib import Path

import torch

from opcert.backend import Backend, Description, Graph, Workload
from opcert_torch import devices
from opcert_torch.eager import Eager
from opcert_torch.planning import plan

_OVERFLOWING = ["l2_pool2d/F16"]
_CPU_ALLOWANCES = {"narrow_accumulator": _OVERFLOWING}
_CUDA_ALLOWANCES = {
    "tf32": ["conv2d/F32", "conv3d/F32", "depthwise_conv2d/F32", "transpose_conv2d/F32"],
    "narrow_accumulator": [*_OVERFLOWING, "fully_connected/*F16", "gemm/*F16", "matmul/*F16"],
}


class Torch(Backend):
    def __init__(self, device: torch.device) -> None:
        torch.set_num_threads(1)
        self._device, cuda = device, device.type == "cuda"
        self.description = Description(
            "torch",
            version=str(torch.__version__),
            build=torch.version.git_version,
            device=devices.name(device),
            driver=f"CUDA {torch.version.cuda}, cuDNN {torch.backends.cudnn.version()}" if cuda else "",
            settings={"mode": "eager", **(_cuda_settings() if cuda else _cpu_settings())},
            allowances=_CUDA_ALLOWANCES if cuda else _CPU_ALLOWANCES,
            in_place=True,
            strides=True,
            expectations=str(Path(__file__).with_name("expectations")),
            options=devices.options(),
        )

    def check(self, graph: Graph) -> None:
        plan(graph, self._device)

    def compile(self, graph: Graph) -> Workload:
        return Eager(graph, plan(graph, self._device), self._device)


def _cpu_settings() -> dict[str, str]:
    return {
        "threads": str(torch.get_num_threads()),
        "cpu_capability": torch.backends.cpu.get_cpu_capability(),
        "onednn": str(torch.backends.mkldnn.is_available() and torch.backends.mkldnn.enabled),
        "quantized_engine": str(torch.backends.quantized.engine),
    }


def _cuda_settings() -> dict[str, str]:
    matmul = torch.backends.cuda.matmul
    return {
        "cudnn_tf32": str(torch.backends.cudnn.allow_tf32),
        "matmul_tf32": str(matmul.allow_tf32),
        "fp16_reduced_precision_reduction": str(matmul.allow_fp16_reduced_precision_reduction),
        "bf16_reduced_precision_reduction": str(matmul.allow_bf16_reduced_precision_reduction),
    }
