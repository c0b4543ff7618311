"""An ONNX model under construction."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike
from onnx import ModelProto, TensorProto, helper

from opcert.backend import Array, Graph, Unsupported
from opcert_onnxruntime import registry
from opcert_onnxruntime.notes import Detours

_IR_VERSION = 10


@dataclass(frozen=True, slots=True)
class Value:
    """A tensor of the ONNX graph."""

    name: str
    storage: np.dtype[Any]


@cache
def element_type(storage: np.dtype[Any]) -> int:
    return helper.np_dtype_to_tensor_dtype(storage)


def tensor_proto(array: Array, name: str = "") -> TensorProto:
    return TensorProto(name=name, dims=array.shape, data_type=element_type(array.dtype), raw_data=array.tobytes())


class Model:
    """Starts with a graph's inputs, constants and outputs. Adding a node that has no kernel raises `Unsupported`."""

    def __init__(self, graph: Graph) -> None:
        self.detours = Detours()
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
        if reason := registry.refusal(op, tuple(each and element_type(each.storage) for each in inputs)):
            raise Unsupported(reason)
        name = f"{op}:{len(self._graph.node)}"
        names = [each.name if each else "" for each in inputs]
        while not names[-1]:  # exporters leave these out, and LayerNormalization crashes on one
            names.pop()
        node = self._graph.node.add(name=name, op_type=op, domain=registry.domain_of(op), input=names, output=[name])
        node.attribute.extend(helper.make_attribute(key, value) for key, value in attributes.items())
        return Value(name, next(filter(None, inputs)).storage if gives is None else np.dtype(gives))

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
        nodes = self._graph.node
        if not nodes or nodes[-1].name != value.name:
            self.add("Identity", value)
        nodes[-1].output[0] = name

    def serialize(self) -> bytes:
        return bytes(self._proto.SerializeToString())
