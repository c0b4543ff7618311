"""Eager PyTorch, on the CPU or a CUDA device, as an opcert backend."""

from opcert.backend import Backend
from opcert.backend.adapters import require

__all__ = ["create"]


def create(option: str | None = None) -> Backend:
    """The entry point. The runtime is imported here, so that a machine without it gets a remedy."""
    require("torch", "2.9")
    from opcert_torch.backend import Torch
    from opcert_torch.devices import choose

    return Torch(choose(option))
