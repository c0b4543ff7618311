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
        # Another shape settles the verdict. The runtime would refuse the buffer, or overrun one of its own.
        self._fits = all(self.inferred.get(each.name, each).shape == each.shape for each in graph.outputs)

    def bind(self, buffers: Mapping[str, Buffer]) -> None:
        if not self._fits:
            return
        for index, tensor in enumerate(self._graph.inputs):
            self._request.set_input_tensor(index, shared(buffers[tensor.name].array))
        for index, tensor in enumerate(self._graph.outputs):
            self._request.set_output_tensor(index, shared(buffers[tensor.name].array))

    def run(self) -> None:
        if self._fits:
            self._request.infer(share_outputs=True)
