"""A workload: one call after another, on views of the engine's buffers."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext

import torch

from opcert.backend import Buffer, Graph, Inferred, Tensor, Workload
from opcert.backend.adapters import ACTIVATIONS, to_channels_first, to_channels_last
from opcert_torch import devices
from opcert_torch.memory import Allocation, element_type
from opcert_torch.operators.row import Call, held
from opcert_torch.planning import Step
from opcert_torch.quantization import on_codes, quantize


class Eager(Workload):
    def __init__(self, graph: Graph, steps: Sequence[Step], device: torch.device) -> None:
        self._graph, self._steps, self._device = graph, steps, device
        self._allocations: dict[str, Allocation] = {}
        self._values: dict[str, torch.Tensor] = {}
        """By name, in the graph's own layout. A quantized tensor is held as plain codes."""
        for tensor in graph.with_role("constant"):
            array = graph.constants[tensor.name]
            self._allocations[tensor.name] = Allocation(array, device)
            self._values[tensor.name] = self._allocations[tensor.name].view(array, tensor)
        for tensor in graph.with_role("temporary"):
            self._values[tensor.name] = torch.empty(tensor.shape, dtype=element_type(tensor), device=device)
        self.notes = sorted({note for step in steps for note in step.notes})
        self.observed = all(step.writes_out for step in steps)

    def bind(self, buffers: Mapping[str, Buffer]) -> None:
        for tensor in (*self._graph.inputs, *self._graph.outputs):
            buffer = buffers[tensor.name]
            if not tensor.alias:
                self._allocations[tensor.name] = Allocation(buffer.memory, self._device)
            self._values[tensor.name] = self._allocations[tensor.alias or tensor.name].view(buffer.array, tensor)

    def run(self) -> None:
        inferred: dict[str, Inferred] = {}
        self.inferred = inferred
        with devices.watched(self._device):
            for allocation in self._allocations.values():
                allocation.send()
            for step in self._steps:
                for tensor, result in zip(step.node.outputs, self._results(step), strict=True):
                    inferred[tensor.name] = self._store(result, self._values[tensor.name])
            for allocation in self._allocations.values():
                allocation.fetch()

    def _results(self, step: Step) -> list[torch.Tensor]:
        """As plain tensors, in the graph's layout."""
        outs = [self._operand(step, each) for each in step.node.outputs] if step.writes_out else []
        inputs = [self._operand(step, each) if each else None for each in step.node.inputs]
        if step.dequantized:
            inputs = [each.dequantize() if each is not None and each.is_quantized else each for each in inputs]
            if step.kernel.result != "own":
                outs = [self._scratch(each) for each in step.node.outputs]
        with devices.in_full_f32() if step.dequantized else nullcontext():
            returned = step.kernel.function(Call(step.node, outs), *inputs)
        results = []
        for tensor, result in zip(
            step.node.outputs, [returned] if isinstance(returned, torch.Tensor) else returned, strict=True
        ):
            result = _activate(result, step.activation)
            if step.dequantized and tensor.scale is not None:
                result = quantize(result, tensor)
            if result.is_quantized:
                result = _codes(result, tensor)
            results.append(result.permute(to_channels_last(result.ndim)) if tensor.name in step.permuted else result)
        return results

    def _operand(self, step: Step, tensor: Tensor) -> torch.Tensor:
        """A view of its own, since PyTorch resizes an `out` that it finds to have the wrong shape."""
        value = self._values[tensor.name]
        value = value.permute(to_channels_first(value.ndim)) if tensor.name in step.permuted else value.detach()
        as_quantized = tensor.scale is not None and (step.dequantized or step.kernel.operands == "quantized")
        return on_codes(value, tensor) if as_quantized else value

    def _scratch(self, tensor: Tensor) -> torch.Tensor:
        dtype = element_type(tensor) if tensor.scale is None else torch.float32
        return torch.empty(tensor.shape, dtype=dtype, device=self._device)

    @staticmethod
    def _store(result: torch.Tensor, out: torch.Tensor) -> Inferred:
        """A result of the wrong shape or type is reported, and never converted."""
        if (result.shape, result.dtype) == (out.shape, out.dtype) and not result.is_set_to(out):
            out.copy_(result)
        return Inferred(tuple(result.shape), str(result.dtype).removeprefix("torch."))


def _activate(x: torch.Tensor, name: str) -> torch.Tensor:
    """Rounding is monotonic, so clamping afterwards gives what clamping first would."""
    if name == "none":
        return x
    if name == "relu":
        return x.relu_()
    return torch.nn.functional.hardtanh_(x, *(held(bound, x) for bound in ACTIVATIONS[name]))


def _codes(result: torch.Tensor, tensor: Tensor) -> torch.Tensor:
    """In the result's own memory. Some kernels choose their output's scale and zero point, so those are checked."""
    if isinstance(tensor.scale, float):
        seen, wanted = (result.q_scale(), result.q_zero_point()), (tensor.scale, tensor.zero_point)
        if seen != wanted:
            raise ValueError(f"PyTorch gave {tensor.name} the scale and zero point {seen}, not {wanted}")
    codes = torch.empty(0, dtype=getattr(torch, str(result.dtype).removeprefix("torch.q")), device=result.device)
    return codes.set_(result.untyped_storage(), result.storage_offset(), result.shape, result.stride())
