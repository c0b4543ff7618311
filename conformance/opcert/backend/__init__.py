"""All that a backend needs."""

from opcert.backend.description import Description
from opcert.backend.kernels import Kernels
from opcert.backend.stages import Backend, Buffer, Inferred, Needs, Unsupported, Unusable, Workload
from opcert.vocabulary.dtypes import DTYPES, Array, DType
from opcert.vocabulary.graph import Graph, Node, Shape, Tensor

__all__ = [
    "DTYPES",
    "Array",
    "Backend",
    "Buffer",
    "DType",
    "Description",
    "Graph",
    "Inferred",
    "Kernels",
    "Needs",
    "Node",
    "Shape",
    "Tensor",
    "Unsupported",
    "Unusable",
    "Workload",
]
