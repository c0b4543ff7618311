"""A conformance suite for neural-network operator backends.

The public names load on first use, so that a backend's process never pays for the engine.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from opcert.backend import (
        Backend,
        Buffer,
        Description,
        Graph,
        Kernels,
        Needs,
        Node,
        Tensor,
        Unsupported,
        Unusable,
        Workload,
    )
    from opcert.case.builder import GraphBuilder
    from opcert.case.evaluation import evaluate

__all__ = [
    "Backend",
    "Buffer",
    "Description",
    "Graph",
    "GraphBuilder",
    "Kernels",
    "Needs",
    "Node",
    "Tensor",
    "Unsupported",
    "Unusable",
    "Workload",
    "evaluate",
]

_HOMES = {"GraphBuilder": "opcert.case.builder", "evaluate": "opcert.case.evaluation"}


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'opcert' has no attribute {name!r}")
    return getattr(import_module(_HOMES.get(name, "opcert.backend")), name)
