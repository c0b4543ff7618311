"""LiteRT's three sets of CPU kernels as opcert backends."""

from opcert.backend import Backend, Unusable
from opcert.backend.adapters import require

__all__ = ["optimized", "reference", "xnnpack"]


def reference(option: str | None = None) -> Backend:
    return _create("reference", option)


def optimized(option: str | None = None) -> Backend:
    return _create("optimized", option)


def xnnpack(option: str | None = None) -> Backend:
    return _create("xnnpack", option)


def _create(kernels: str, option: str | None) -> Backend:
    """The runtime is imported here, so that a machine without it gets a remedy."""
    if option:
        raise Unusable(f"litert-{kernels} has no option {option!r}: it runs on the CPU", f"--backend litert-{kernels}")
    require("ai_edge_litert", "2.1")
    from opcert_litert.backend import LiteRt

    return LiteRt(kernels)
