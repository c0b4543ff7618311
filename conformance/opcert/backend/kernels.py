"""The shortest way to write a backend: one Python function an operator."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np

from opcert.backend.description import Description
from opcert.backend.stages import Backend, Buffer, Inferred, Unsupported, Workload
from opcert.vocabulary.dtypes import DTYPES, names_in
from opcert.vocabulary.graph import Graph, Node
from opcert.vocabulary.ids import Globs, spell
from opcert.vocabulary.mistakes import Mistake, unknown

Function = TypeVar("Function", bound=Callable[..., Any])
_ENGINE_KEYWORDS = ("node", "out", "outs")


class _Kernel:
    def __init__(self, function: Callable[..., Any], types: Globs, when: Callable[[Node], object] | None) -> None:
        self.function, self.types, self._when = function, types, when
        self._signature = inspect.signature(function)
        parameters = self._signature.parameters.values()
        self.names = [each.name for each in parameters if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
        self._positional = [each.name for each in parameters if each.kind <= each.POSITIONAL_OR_KEYWORD]
        self._any_keyword = any(each.kind is each.VAR_KEYWORD for each in parameters)
        self.buffer_keywords = [name for name in ("out", "outs") if name in self.names]

    def refusal(self, node: Node) -> str | None:
        """Why this kernel does not take a node of its types, or None if it does."""
        if "node" not in self.names and (unhandled := node.changed - self._attributes(node).keys()):
            name = min(unhandled)
            return f"{node.op} does not handle {name}={spell(node.attrs[name])}"
        if not self.buffer_keywords:
            if any(tensor.alias for tensor in node.outputs):
                return f"{node.op} does not compute in place"
            if not all(tensor.dense for tensor in node.tensors):
                return f"{node.op} takes dense tensors only"
        if self._when and not self._when(node):
            return f"{node.op} is declined by its `when`"
        return None

    def keywords(self, node: Node) -> dict[str, Any]:
        """All but `out` and `outs`. Raises TypeError if the function cannot be called for this node."""
        keywords = self._attributes(node) | ({"node": node} if "node" in self.names else {})
        try:
            self._signature.bind(*node.inputs, **keywords, **dict.fromkeys(self.buffer_keywords))
            if "out" in self.names and len(node.outputs) > 1:
                raise TypeError("it has several outputs, so name `outs` in place of `out`")
        except TypeError as error:
            inputs = ", ".join(tensor.name if tensor else "None" for tensor in node.inputs)
            raise TypeError(
                f"the kernel {self._signature} does not fit {node.op}: {error}. It is passed the inputs ({inputs}), "
                f"and those of these keywords that it names: {', '.join([*node.attrs, *_ENGINE_KEYWORDS])}"
            ) from None
        return keywords

    def _attributes(self, node: Node) -> dict[str, Any]:
        """Those that the function handles. An input's parameter is no attribute, whatever it is called."""
        inputs = self._positional[: len(node.inputs)]
        named = (name for name in node.attrs if self._any_keyword or name in self.names)
        return {name: node.attrs[name] for name in named if name not in inputs}


class Kernels(Backend):
    """A backend made of functions over NumPy arrays. Keywords are the fields of `Description`."""

    def __init__(self, name: str, **description: Any) -> None:
        self.description = Description(name, **{"in_place": True, "strides": True, **description})
        self._kernels: dict[str, list[_Kernel]] = {}

    def op(
        self, name: str, types: Sequence[str] | None = None, when: Callable[[Node], object] | None = None
    ) -> Callable[[Function], Function]:
        """Registers a function for an operator. Of several, the first that takes a node runs it."""
        if not isinstance(name, str):
            raise Mistake('name the operator, as in @backend.op("add")')
        labels = ["*"] if types is None else [types] if isinstance(types, str) else list(types)
        for label in labels:
            for part in names_in(str(label)):
                if "*" not in part and part.upper() not in DTYPES:
                    raise Mistake(f"{name}: " + unknown("type", part, DTYPES))

        def register(function: Function) -> Function:
            kernels = self._kernels.setdefault(name, [])
            kernels.append(_Kernel(function, Globs(labels), when))
            names = sorted({each for kernel in kernels for each in kernel.names}.difference(_ENGINE_KEYWORDS))
            self.description = replace(self.description, operators={**self.description.operators, name: names})
            return function

        return register

    def check(self, graph: Graph) -> None:
        if flaw := graph.flaw:
            raise Unsupported(flaw)
        for node in graph.nodes:
            self._choose(node)

    def compile(self, graph: Graph) -> Workload:
        return _NodeByNode(graph, [self._choose(node) for node in graph.nodes])

    def _choose(self, node: Node) -> _Kernel:
        if node.op not in self._kernels:
            raise Unsupported(f"no kernel for {node.op}")
        refusal: str | None = f"{node.op} has no kernel for {node.types}"
        for kernel in self._kernels[node.op]:
            if kernel.types.match(node.types) and not (refusal := kernel.refusal(node)):
                return kernel
        raise Unsupported(refusal)


class _NodeByNode(Workload):
    def __init__(self, graph: Graph, kernels: Sequence[_Kernel]) -> None:
        self._steps = [(node, each, each.keywords(node)) for node, each in zip(graph.nodes, kernels, strict=True)]
        self._arrays = dict(graph.constants)
        for tensor in graph.with_role("temporary"):
            self._arrays[tensor.name] = np.empty(tensor.shape, tensor.dtype.storage)
        self.observed = all(kernel.buffer_keywords for kernel in kernels)

    def bind(self, buffers: Mapping[str, Buffer]) -> None:
        self._arrays.update({name: buffer.array for name, buffer in buffers.items()})

    def run(self) -> None:
        for node, kernel, keywords in self._steps:
            outs = tuple(self._arrays[tensor.name] for tensor in node.outputs)
            inputs = [self._arrays[tensor.name] if tensor else None for tensor in node.inputs]
            buffers = {name: outs[0] if name == "out" else outs for name in kernel.buffer_keywords}
            returned = kernel.function(*inputs, **keywords, **buffers)
            if buffers:
                continue
            for tensor, out, result in zip(node.outputs, outs, _arrays(node, returned), strict=True):
                if (result.shape, result.dtype) != (out.shape, out.dtype):
                    self.inferred = {tensor.name: Inferred(result.shape, result.dtype.name)}
                    return
                out[...] = result


def _arrays(node: Node, returned: object) -> Sequence[Any]:
    results = returned if isinstance(returned, list | tuple) else [returned]
    if not all(isinstance(each, np.ndarray | np.generic) for each in results):
        raise TypeError(f"the kernel for {node.op} returned {type(returned).__name__}, not a NumPy array")
    if len(results) != len(node.outputs):
        raise TypeError(f"the kernel for {node.op} returned {len(results)} arrays for {len(node.outputs)} outputs")
    return results
