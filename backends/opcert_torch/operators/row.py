"""A row of the operator table, and what most rows are made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

import torch

from opcert.backend import Node, detours
from opcert.backend.adapters import shares_codes

Value: TypeAlias = torch.Tensor
Function = Callable[..., Value | Sequence[Value]]
"""Takes the call, and a value or None for each of the node's inputs. Gives a value for each output."""
Condition = Callable[[Node], object]
COMPOSED = (detours.COMPOSED,)
DEQUANTIZES = (detours.DEQUANTIZED,)
"""For a quantized kernel that is itself no more than dequantizing, the F32 kernel and quantizing."""
EVERY_DEVICE = ("cpu", "cuda")


@dataclass(frozen=True)
class Call:
    node: Node
    """With channels first, whatever its layout."""
    outs: Sequence[Value]
    """Empty for a kernel that allocates its result."""

    @property
    def attrs(self) -> Mapping[str, Any]:
        return self.node.attrs

    @property
    def out(self) -> Any:
        """For the keyword `out`, which may be None."""
        return self.outs[0] if self.outs else None

    @property
    def out_shape(self) -> tuple[int, ...]:
        return self.node.outputs[0].shape

    @property
    def out_parameters(self) -> tuple[Any, int]:
        """The output's scale and zero point, which quantized kernels take last."""
        return self.node.outputs[0].scale, self.node.outputs[0].zero_point


@dataclass(frozen=True)
class Kernel:
    function: Function
    result: Literal["own", "out", "in_place"] = "own"
    """Where the result goes: to memory that PyTorch allocates, to `Call.outs`, or there even if that is an input's.
    With `out`, a function may give a view of an input, which PyTorch's copy kernel then writes there."""
    when: Condition = lambda node: True
    operands: Literal["real", "codes", "quantized"] = "real"
    """What it gets in a quantized node: dequantized values; plain codes, if all tensors share their scale and zero
    point, and else dequantized values; or quantized tensors, in which case it serves no other node."""
    notes: Sequence[str] = ()
    fuses_relu: bool = False
    devices: Sequence[str] = EVERY_DEVICE
    probe: Callable[[Value], object] | None = None
    """Calls the same PyTorch kernel on a 1x1x2x2 tensor of the first input's type, to learn whether it has that."""


@dataclass(frozen=True)
class Refusal:
    reason: str
    when: Condition = lambda node: True


Row = Sequence[Kernel | Refusal]
"""The first entry that applies to a node decides."""


def quantized(function: Function, when: Condition = lambda node: True, **fields: Any) -> Kernel:
    """A kernel on quantized tensors. Few of them exist for CUDA."""
    return Kernel(function, when=when, operands="quantized", **{"devices": ["cpu"], **fields})


def also_quantized(kernel: Kernel, devices: Sequence[str] = ("cpu",)) -> Row:
    """For a function that takes quantized tensors too, and gives its result their scale and zero point."""
    on_codes = replace(kernel, result="own", operands="quantized", devices=devices, probe=None)
    return [replace(on_codes, when=lambda node: shares_codes(node) and kernel.when(node)), kernel]


def direct(function: Callable[..., Value], *attributes: str, **fields: Any) -> Kernel:
    """An elementwise function that takes the node's inputs, then these attributes, and `out`."""

    def call_it(call: Call, *inputs: Value) -> Value:
        return function(*inputs, *(call.attrs[name] for name in attributes), **keyword_out(call))

    return Kernel(call_it, **{"result": "in_place", **fields})


def keyword_out(call: Call) -> dict[str, Value]:
    """For a function that does not take None for `out`."""
    return {"out": call.out} if call.outs else {}


def where(**values: object) -> Condition:
    return lambda node: all(node.attrs[name] == value for name, value in values.items())


def held(number: float, like: Value) -> float:
    """An attribute as this tensor's type holds it. PyTorch refuses a number beyond the type's range."""
    if like.is_quantized:
        return number
    if like.dtype == torch.bool:
        return bool(number)
    if like.is_floating_point():
        beyond = abs(number) > torch.finfo(like.dtype).max
        return torch.tensor(number, dtype=torch.float64).to(like.dtype).item() if beyond else number
    limits = torch.iinfo(like.dtype)
    return int(min(max(number, limits.min), limits.max))
