"""Decides for each node whether it runs on codes or dequantized, by trying it out with placeholders for constants."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from opcert.backend import Graph, Node, Unsupported
from opcert_litert.kernel_sets import Fallback, KernelSet
from opcert_litert.model import Model
from opcert_litert.translation import translate

_REMEMBERED = 4096


class Router:
    def __init__(self, kernels: KernelSet) -> None:
        self._kernels = kernels
        self._decided: dict[object, bool] = {}

    def check(self, graph: Graph) -> None:
        dequantized = [self._dequantizes(node) for node in graph.nodes]
        if len(graph.nodes) > 1:
            self._try_out(graph, dequantized)

    def model(self, graph: Graph) -> Model:
        return translate(graph, [node.quantized and self._dequantizes(node) for node in graph.nodes])

    def _dequantizes(self, node: Node) -> bool:
        """Raises `Unsupported` if the node runs neither way."""
        key = (node.op, node.inputs, node.outputs, *node.attrs.items())
        if key not in self._decided:
            if len(self._decided) >= _REMEMBERED:
                self._decided.clear()
            self._decided[key] = self._decide(node)
        return self._decided[key]

    def _decide(self, node: Node) -> bool:
        inputs = {each.name: each for each in node.inputs if each}.values()
        tensors = (
            *(each if each.role == "constant" else replace(each, role="input") for each in inputs),
            *(replace(each, role="output") for each in node.outputs),
        )
        alone = Graph(tensors, (node,))
        try:
            self._try_out(alone, [False])
        except Unsupported as refusal:
            # A quantized kernel that XNNPACK leaves to LiteRT is a fallback, and no detour may hide that.
            if isinstance(refusal, Fallback) or not node.quantized:
                raise
            self._try_out(alone, [True])
            return True
        return False

    def _try_out(self, graph: Graph, dequantized: Sequence[bool]) -> None:
        zeros = {each.name: np.zeros(each.shape, each.dtype.storage) for each in graph.with_role("constant")}
        self._kernels.try_out(translate(replace(graph, constants=zeros), dequantized))
