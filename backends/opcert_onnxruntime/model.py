"""An ONNX model under construction."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, DTypeLike
from onnx import ModelProto, TensorProto, helper

from opcert.backend import Array, Graph, Unsupported
from opcert_onnxruntime import registry
from opcert_onnxruntime.notes import Detours

_IR_VERSION = 10
_Result = TypeVar("_Result")


@dataclass(frozen=True, slots=True)
class Value:
    """A tensor of the ONNX graph."""

    name: str
    storage: np.dtype[Any]

    @property
    def holds_integers(self) -> bool:
        """For a quantized tensor: whether these are its codes, and not its dequantized values."""
        return self.storage.kind in "iu"


@cache
def element_type(storage: np.dtype[Any]) -> int:
    return helper.np_dtype_to_tensor_dtype(storage)


def tensor_proto(array: Array, name: str = "") -> TensorProto:
    return TensorProto(name=name, dims=array.shape, data_type=element_type(array.dtype), raw_data=array.tobytes())


class Model:
    """Starts with a graph's inputs, constants and outputs. Adding a node that has no kernel raises `Unsupported`."""

    def __init__(self, graph: Graph) -> None:
        self.detours = Detours()
        self._final_names: dict[str, str] = {}
        self._proto = ModelProto(ir_version=_IR_VERSION)
        for domain, version in registry.VERSIONS.items():
            self._proto.opset_import.add(domain=domain, version=version)
        self._graph = self._proto.graph
        self._graph.name = "case"
        self._graph.initializer.extend(tensor_proto(array, name) for name, array in graph.constants.items())
        for tensor in graph.inputs:
            self._graph.input.append(
                helper.make_tensor_value_info(tensor.name, element_type(tensor.dtype.storage), tensor.shape)
            )
        for tensor in graph.outputs:
            # The shape is left for the runtime to infer.
            self._graph.output.add(name=tensor.name).type.tensor_type.elem_type = element_type(tensor.dtype.storage)

    def add(self, op: str, *inputs: Value | None, gives: DTypeLike | None = None, **attributes: Any) -> Value:
        """Adds a node, which is named after its result. That has the first input's type, unless `gives` differs."""
        storage = next(filter(None, inputs)).storage if gives is None else gives
        return self.add_several(op, *inputs, gives=[storage], **attributes)[0]

    def add_several(self, op: str, *inputs: Value | None, gives: Sequence[DTypeLike], **attributes: Any) -> list[Value]:
        """Adds a node with a result for each type in `gives`."""
        if reason := registry.refusal(op, tuple(each and element_type(each.storage) for each in inputs)):
            raise Unsupported(reason)
        opset = self._proto.opset_import[0]
        opset.version = registry.EARLIER.get(op) or max(opset.version, registry.LATER.get(op, 0))
        name = f"{op}:{len(self._graph.node)}"
        results = [Value(f"{name}:{index}" if index else name, np.dtype(each)) for index, each in enumerate(gives)]
        names = [each.name if each else "" for each in inputs]
        while not names[-1]:  # exporters leave these out, and LayerNormalization crashes on one
            names.pop()
        node = self._graph.node.add(
            name=name, op_type=op, domain=registry.domain_of(op), input=names, output=[each.name for each in results]
        )
        node.attribute.extend(helper.make_attribute(key, value) for key, value in attributes.items())
        return results

    def attempt(self, addition: Callable[[], _Result]) -> _Result | None:
        """Gives None, and leaves the model as it was, if the addition is unsupported."""
        nodes, constants, detours = len(self._graph.node), len(self._graph.initializer), self.detours.copy()
        try:
            return addition()
        except Unsupported:
            del self._graph.node[nodes:], self._graph.initializer[constants:]
            self.detours = detours
            return None

    def constant(self, values: ArrayLike, storage: DTypeLike = np.int64) -> Value:
        array = np.asarray(values, storage)
        name = f"constant:{len(self._graph.initializer)}"
        self._graph.initializer.append(tensor_proto(array, name))
        return Value(name, array.dtype)

    def cast(self, x: Value, storage: DTypeLike) -> Value:
        return x if x.storage == storage else self.add("Cast", x, gives=storage, to=element_type(np.dtype(storage)))

    def reshape(self, x: Value, shape: ArrayLike) -> Value:
        return self.add("Reshape", x, self.constant(shape), allowzero=1)

    def define(self, name: str, value: Value) -> None:
        """Makes the value one of the graph's own tensors."""
        computed = any(value.name in node.output for node in self._graph.node)
        if not computed or value.name in self._final_names:
            value = self.add("Identity", value)
        self._final_names[value.name] = name

    def serialize(self) -> bytes:
        for node in self._graph.node:
            for names in (node.input, node.output):
                names[:] = [self._final_names.get(each, each) for each in names]
        return bytes(self._proto.SerializeToString())
