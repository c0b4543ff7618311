"""Chooses a kernel for each node of a graph, or declines it."""

from dataclasses import dataclass, replace

import torch

from opcert.backend import Graph, Node, Tensor, Unsupported, detours
from opcert.backend.adapters import has_channels_last, shares_codes, to_channels_first
from opcert_torch import quantization
from opcert_torch.memory import element_type
from opcert_torch.operators import OPERATORS
from opcert_torch.operators.row import Kernel, Refusal

_refusals: dict[object, str | None] = {}


@dataclass(frozen=True)
class Step:
    node: Node
    """With channels first, as the kernel sees it."""
    kernel: Kernel
    permuted: frozenset[str]
    """The tensors that lie channels last, so that the kernel gets a view of them."""
    dequantized: bool

    @property
    def writes_out(self) -> bool:
        """Whether PyTorch gets the output's buffer. If not, its result is copied there."""
        return self.kernel.result != "own" and not self.dequantized

    @property
    def activation(self) -> str:
        """What is left for a call of its own."""
        name: str = self.node.attrs.get("activation", "none")
        return "none" if name == "relu" and self.kernel.fuses_relu else name

    @property
    def notes(self) -> list[str]:
        taken = {detours.DEQUANTIZED: self.dequantized, detours.SEPARATE_ACTIVATION: self.activation != "none"}
        return [*self.kernel.notes, *(note for note in taken if taken[note])]


def plan(graph: Graph, device: torch.device) -> list[Step]:
    steps = [_step(node, device) for node in graph.nodes]
    for index, step in enumerate(steps):
        for out in step.node.outputs:
            if out.alias and not (step.writes_out and step.kernel.result == "in_place"):
                raise Unsupported(f"the call that the adapter makes for this {step.node.op} does not work in place")
            if out.alias and any(each.name == out.alias for later in steps[index + 1 :] for each in later.node.tensors):
                raise Unsupported("eager PyTorch would overwrite an input that a later operator reads")
            if not (out.dense or step.writes_out):
                raise Unsupported(
                    f"the call that the adapter makes for this {step.node.op} takes no output with strides"
                )
    return steps


def _step(node: Node, device: torch.device) -> Step:
    if node.op not in OPERATORS:
        raise Unsupported(f"the adapter does not map {node.op}")
    quantized = [each for each in node.tensors if each.scale is not None]
    if not all(map(quantization.has_type, quantized)):
        raise Unsupported("PyTorch has no quantized tensors of 16 bits")
    node, permuted = _channels_first(node)
    reason = None
    for entry in OPERATORS[node.op]:
        if isinstance(entry, Refusal):
            if entry.when(node):
                raise Unsupported(entry.reason)
        elif device.type in entry.devices:
            for dequantized in _routes(entry, node, bool(quantized)):
                step = Step(node, entry, permuted, dequantized)
                if not (reason := _refusal(step, device)):
                    return step
    raise Unsupported(reason or f"PyTorch has no {device.type} kernel for this {node.op}")


def _routes(kernel: Kernel, node: Node, quantized: bool) -> list[bool]:
    """For each way in which the kernel can serve the node, the best first: whether it gets dequantized operands."""
    if (kernel.operands == "quantized" and not quantized) or not kernel.when(node):
        return []
    if kernel.operands == "quantized" or not quantized:
        return [False]
    return [False, True] if kernel.operands == "codes" and shares_codes(node) else [True]


def _channels_first(node: Node) -> tuple[Node, frozenset[str]]:
    rank = len(node.outputs[0].shape)
    if not has_channels_last(node):
        return node, frozenset()
    order, names = to_channels_first(rank), frozenset(each.name for each in node.tensors if len(each.shape) == rank)

    def seen(tensor: Tensor) -> Tensor:
        if tensor.name not in names:
            return tensor
        axis = tensor.channel_axis and order.index(tensor.channel_axis)
        return replace(tensor, shape=tuple(tensor.shape[each] for each in order), channel_axis=axis)

    inputs = tuple(each and seen(each) for each in node.inputs)
    return replace(node, inputs=inputs, outputs=tuple(map(seen, node.outputs))), names


def _refusal(step: Step, device: torch.device) -> str | None:
    """What PyTorch says if the kernel lacks the first input's type, which differs by release and device."""
    if not (probe := step.kernel.probe):
        return None
    dtype = torch.float32 if step.dequantized else element_type(step.node.tensors[0])
    if (key := (probe, dtype, device)) not in _refusals:
        try:
            probe(torch.ones(1, 1, 2, 2, dtype=dtype, device=device))
            _refusals[key] = None
        except RuntimeError as error:
            if not any(words in str(error) for words in ("not implemented for", "not support", "dtype to be")):
                raise
            _refusals[key] = f"PyTorch refuses the type: {str(error).splitlines()[0]}"
    return _refusals[key]
