"""A workload: an inference request that reads and writes the engine's buffers."""

from collections.abc import Mapping
from typing import Any

from opcert.backend import Buffer, Graph, Inferred, Workload
from opcert_openvino.kernels import kernels
from opcert_openvino.notes import notes
from opcert_openvino.values import shape_of, shared, storage_of


class Request(Workload):
    def __init__(self, graph: Graph, compiled: Any) -> None:
        self._graph = graph
        self._request = compiled.create_infer_request()
        ran = kernels(compiled)
        self.kernels, self.notes = len(ran), notes(graph, ran)
        self.inferred = {
            tensor.name: Inferred(tuple(shape_of(output)), storage_of(output).name)
            for tensor, output in zip(graph.outputs, compiled.outputs, strict=True)
            if output.get_partial_shape().is_static
        }

    def bind(self, buffers: Mapping[str, Buffer]) -> None:
        for index, tensor in enumerate(self._graph.inputs):
            self._request.set_input_tensor(index, shared(buffers[tensor.name].array))
        for index, tensor in enumerate(self._graph.outputs):
            # The runtime would refuse a buffer of another shape than it inferred, and the verdict is about that shape.
            if self.inferred.get(tensor.name, tensor).shape == tensor.shape:
                self._request.set_output_tensor(index, shared(buffers[tensor.name].array))

    def run(self) -> None:
        self._request.infer(share_outputs=True)
