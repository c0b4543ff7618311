"""OpenVINO's CPU plug-in as an opcert backend."""

import os
import sys

from opcert.backend import Backend, Unusable
from opcert.backend.adapters import require

__all__ = ["create"]

# Importing the runtime sends an event, and any module of this package may import it. Only openvino-telemetry 2026.5
# and later read the variable. Without that package the runtime takes a stub of its own, which sends nothing.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]


def create(option: str | None = None) -> Backend:
    """The entry point. The runtime is imported here, so that a machine without it gets a remedy."""
    if option:
        raise Unusable(f"openvino has no option {option!r}: it runs on the CPU plug-in", "--backend openvino")
    require("openvino", "2026.0")
    from opcert_openvino.backend import OpenVino

    return OpenVino()
