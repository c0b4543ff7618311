"""A workload: an interpreter, which owns its memory, and the copies to and from it."""

from collections.abc import Mapping
from contextlib import suppress

from opcert.backend import Buffer, Graph, Inferred, Workload
from opcert_litert.kernel_sets import KernelSet
from opcert_litert.model import Model
from opcert_litert.serialization import numbered

_FROM_SHAPES = ("SHAPE", "RANK")


class Invocation(Workload):
    observed = False

    def __init__(self, graph: Graph, model: Model, kernels: KernelSet) -> None:
        self._interpreter = kernels.load(model)
        if left := kernels.left_out(self._interpreter, model):
            raise RuntimeError(f"XNNPACK took {left[0]} with placeholders for the constants, but not with their values")
        known, varying = numbered(model), _varying(model)
        outputs = list(zip(graph.outputs, model.outputs, strict=True))
        self._outputs = {ours.name: known[theirs.name][0] for ours, theirs in outputs}
        # The outputs' poison goes in too, so that an element that no kernel writes is seen to be wrong.
        self._poisoned = [ours.name for ours, theirs in outputs if theirs.name in varying and ours.size]
        self._inputs = {each.name: known[each.name][0] for each in graph.inputs if each.size}
        self.notes = sorted(model.notes)
        self.kernels = None if kernels.delegates else len(model.operators)

    def bind(self, buffers: Mapping[str, Buffer]) -> None:
        self._arrays = {name: buffer.array for name, buffer in buffers.items()}

    def run(self) -> None:
        for name in self._poisoned:
            with suppress(ValueError):  # its kernel allocates it when it runs, or gave it another shape
                self._interpreter.set_tensor(self._outputs[name], self._arrays[name])
        for name, index in self._inputs.items():
            self._interpreter.set_tensor(index, self._arrays[name])
        self._interpreter.invoke()
        self.inferred = {name: self._fetch(name) for name in self._outputs}

    def _fetch(self, name: str) -> Inferred:
        index, array = self._outputs[name], self._arrays[name]
        shape = tuple(self._interpreter._interpreter.TensorSize(index, 0).tolist())
        if shape == array.shape and array.size:
            array[...] = self._interpreter.get_tensor(index)
        return Inferred(shape)


def _varying(model: Model) -> set[str]:
    """The tensors that depend on an input's values. The runtime may compute any other once, when it loads the model."""
    names = {each.name for each in model.inputs}
    for operator in model.operators:
        if operator.name not in _FROM_SHAPES and any(each and each.name in names for each in operator.inputs):
            names.update(each.name for each in operator.outputs)
    return names
