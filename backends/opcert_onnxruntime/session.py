"""A workload: an inference session that reads and writes the engine's buffers."""

import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import onnxruntime
from onnx import GraphProto, ModelProto

from opcert.backend import Buffer, Graph, Inferred, Workload
from opcert_onnxruntime.model import Model, element_type
from opcert_onnxruntime.registry import PROVIDER

SETTINGS = {"graph_optimization": "all", "threads": "1"}
_LOG_ERRORS_ONLY = 3


class Session(Workload):
    def __init__(self, graph: Graph, model: Model) -> None:
        self._graph = graph
        self._session, optimized = _load(model)
        self._binding = self._session.io_binding()
        self.notes = model.detours.taken(optimized.node)
        self.kernels = len(optimized.node)
        self.inferred = _inferred(self._session)

    def bind(self, buffers: Mapping[str, Buffer]) -> None:
        self._buffers = buffers  # the binding holds bare addresses
        for tensor in self._graph.with_role("input", "output"):
            bind = self._binding.bind_input if tensor.role == "input" else self._binding.bind_output
            array = buffers[tensor.name].array
            bind(tensor.name, "cpu", 0, element_type(array.dtype), tensor.shape, array.ctypes.data)

    def run(self) -> None:
        self._session.run_with_iobinding(self._binding)


def _load(model: Model) -> tuple[Any, GraphProto]:
    """A session, and the graph that it runs, which the runtime tells only by writing a file."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_ALL
    options.intra_op_num_threads = 1
    options.log_severity_level = _LOG_ERRORS_ONLY
    with _scratch_file() as path:
        options.optimized_model_filepath = str(path)
        session = onnxruntime.InferenceSession(model.serialize(), options, [PROVIDER], enable_fallback=False)
        return session, ModelProto.FromString(path.read_bytes()).graph


@contextmanager
def _scratch_file() -> Iterator[Path]:
    """In memory where possible: a file on disk costs half as much as a small session, and outlives a crash."""
    if hasattr(os, "memfd_create"):
        with os.fdopen(os.memfd_create("optimized"), "rb", buffering=0) as file:
            yield Path(f"/proc/self/fd/{file.fileno()}")
    else:
        with tempfile.TemporaryDirectory(prefix="opcert-") as folder:
            yield Path(folder, "optimized.onnx")


def _inferred(session: Any) -> dict[str, Inferred]:
    """The shapes that the runtime worked out in full. It spells an unknown rank as it does a scalar's."""
    shapes = {output.name: tuple(output.shape) for output in session.get_outputs()}
    return {name: Inferred(shape) for name, shape in shapes.items() if set(map(type, shape)) == {int}}
