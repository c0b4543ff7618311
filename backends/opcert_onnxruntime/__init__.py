"""ONNX Runtime's CPU provider as an opcert backend."""

import os

from opcert.backend import Backend, Unusable
from opcert.backend.adapters import require

__all__ = ["create"]

# The runtime reads this when it is imported, which any module of this package may cause.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"


def create(option: str | None = None) -> Backend:
    """The entry point. The runtime is imported here, so that a machine without it gets a remedy."""
    if option:
        raise Unusable(f"onnxruntime has no option {option!r}: it runs on the CPU provider", "--backend onnxruntime")
    require("onnxruntime", "1.24", onnx="1.20")
    from opcert_onnxruntime.backend import OnnxRuntime

    return OnnxRuntime()
