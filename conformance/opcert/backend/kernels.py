"""The shortest way to write a backend: one Python function an operator."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np

from opcert.backend.description import Description
from opcert.backend.stages import Backend, Buffer, Inferred, Unsupported, Workload
from opcert.vocabulary.dtypes import DTYPES, Array, names_in
from opcert.vocabulary.graph import Graph, Node
from opcert.vocabulary.ids import Globs, spell
from opcert.vocabulary.mistakes import Mistake, unknown

Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True)
class _Kernel:
    function: Callable[..., Any]
    parameters: Mapping[str, inspect.Parameter]
    types: Globs
    when: Callable[[Node], object] | None

    def refusal(self, node: Node) -> str | None:
        """Why this kernel does not take the node, or None if it does."""
        if not self.types.match(node.types):
            return f"{node.op} has no kernel for {node.types}"
        if not self._takes_all_attributes():
            for name in sorted(node.changed - self.parameters.keys()):
                return f"{node.op} does not handle {name}={spell(node.attrs[name])}"
        if "out" not in self.parameters:
            if any(tensor.alias for tensor in node.outputs):
                return f"{node.op} does not compute in place"
            if not all(tensor is None or tensor.dense for tensor in (*node.inputs, *node.outputs)):
                return f"{node.op} takes dense tensors only"
        if self.when and not self.when(node):
            return f"{node.op} is declined by its `when`"
        return None

    def call(self, node: Node, inputs: Sequence[Array | None], out: Array) -> Any:
        offered = {**node.attrs, "node": node, "out": out}
        keywords = {name: value for name, value in offered.items() if name in self.parameters}
        if self._takes_any_keyword():
            keywords.update(node.attrs)
        return self.function(*inputs, **keywords)

    def _takes_any_keyword(self) -> bool:
        return any(each.kind is each.VAR_KEYWORD for each in self.parameters.values())

    def _takes_all_attributes(self) -> bool:
        return "node" in self.parameters or self._takes_any_keyword()


class Kernels(Backend):
    """A backend made of functions over NumPy arrays. Keywords are the fields of `Description`."""

    def __init__(self, name: str, **description: Any) -> None:
        self.description = Description(name, **{"in_place": True, "strides": True, **description})
        self._kernels: dict[str, list[_Kernel]] = {}

    def op(
        self, name: str, types: Sequence[str] = ("*",), when: Callable[[Node], object] | None = None
    ) -> Callable[[Function], Function]:
        """Registers a function for an operator. Of several, the first that takes a node runs it."""
        labels = [types] if isinstance(types, str) else types
        for label in labels:
            for part in names_in(label):
                if "*" not in part and part.upper() not in DTYPES:
                    raise Mistake(f"{name}: " + unknown("type", part, DTYPES))

        def register(function: Function) -> Function:
            kernel = _Kernel(function, inspect.signature(function).parameters, Globs(labels), when)
            self._kernels.setdefault(name, []).append(kernel)
            return function

        return register

    def check(self, graph: Graph) -> None:
        for node in graph.nodes:
            self._choose(node)

    def compile(self, graph: Graph) -> Workload:
        return _NodeByNode(graph, [self._choose(node) for node in graph.nodes])

    def _choose(self, node: Node) -> _Kernel:
        reason = f"no kernel for {node.op}"
        for kernel in self._kernels.get(node.op, ()):
            refusal = kernel.refusal(node)
            if refusal is None:
                return kernel
            if kernel.types.match(node.types) or reason.startswith("no kernel"):
                reason = refusal
        raise Unsupported(reason)


class _NodeByNode(Workload):
    def __init__(self, graph: Graph, kernels: Sequence[_Kernel]) -> None:
        self._steps = list(zip(graph.nodes, kernels, strict=True))
        self._arrays = dict(graph.constants)
        for tensor in graph.with_role("temporary"):
            self._arrays[tensor.name] = np.empty(tensor.shape, tensor.dtype.storage)
        self.observed = all("out" in kernel.parameters for kernel in kernels)

    def bind(self, buffers: Mapping[str, Buffer]) -> None:
        self._arrays.update({name: buffer.array for name, buffer in buffers.items()})

    def run(self) -> None:
        for node, kernel in self._steps:
            (output,) = node.outputs
            out = self._arrays[output.name]
            result = kernel.call(node, [self._arrays[tensor.name] if tensor else None for tensor in node.inputs], out)
            if "out" in kernel.parameters:
                continue
            if not isinstance(result, np.ndarray | np.generic):
                raise TypeError(f"the kernel for {node.op} returned {type(result).__name__}, not a NumPy array")
            if (result.shape, result.dtype) != (out.shape, out.dtype):
                self.inferred = {output.name: Inferred(result.shape, result.dtype.name)}
                return
            out[...] = result
