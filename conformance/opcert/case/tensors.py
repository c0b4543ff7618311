"""Describes a case's tensors as its parameters ask, without their values or quantization."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from opcert.spec.grammar import Input, Step
from opcert.spec.operator import Spec
from opcert.spec.parameters import Values
from opcert.spec.signatures import Signature
from opcert.vocabulary.dtypes import DType
from opcert.vocabulary.graph import Role, Shape, Tensor
from opcert_reference.operator import channels_first_rank, to_channels_first

MAX_ELEMENTS = 1 << 28
_ROW_GAP = 3


class Describer:
    """One for each case. `values` holds all of its parameters."""

    def __init__(self, spec: Spec, signature: Signature, values: Values) -> None:
        self._spec, self._signature, self._values = spec, signature, values
        self._permuted_ranks = {channels_first_rank(values[key]) for key in values if key.endswith("layout")} - {0}
        self.names = {key: self._tensor_names(key, each) for key, each in spec.file.inputs.items()}
        """The tensors that stand for each of the spec's inputs; None for an absent one."""
        self.inputs = [name for names in self.names.values() for name in names if name]
        if values["same"] or values["alias"] == "both":
            self.inputs = self.inputs[:1]
            self.names = {key: [name and self.inputs[0] for name in names] for key, names in self.names.items()}
        self.focus = [name for name in self.inputs if self._named("focus", name)]

    def input(self, key: str, index: int, declared: Input, earlier: Mapping[str, Tensor]) -> Tensor:
        """In a chain, `declared` is that of the input's first user."""
        own, name = self._spec.file.inputs[key], self.names[key][index]
        assert name
        if own.like and self._values.get(key, "auto") == "auto":
            shape = earlier[own.like].shape
        else:
            shape = self._spec.shapes(key, self._values)[index]
            if len(shape) in self._permuted_ranks:
                shape = tuple(shape[axis] for axis in to_channels_first(len(shape)))
        if math.prod(shape) > MAX_ELEMENTS:
            raise ValueError(f"{name} would have more than {MAX_ELEMENTS:,} elements")
        constant = own.constant if self._values["constant"] == "auto" else self._named("constant", name)
        return self._tensor(name, key, shape, self._signature.input(key, declared), "constant" if constant else "input")

    def signature(self, step: Step, spec: Spec, inputs: Sequence[Tensor | None]) -> Signature:
        """That of one node. In a chain it follows from the inputs, and from the types that the chain's names."""
        if not self._spec.is_chain:
            return self._signature
        named = [self._signature.named.get(each) for each in step.outputs]
        dtypes = [each.dtype if each else None for each in inputs]
        return spec.signature_for(dtypes, named if inputs else [named[0] or self._signature.base])

    def output(self, step: Step, position: int, shape: Shape, dtype: DType) -> Tensor:
        if self._spec.is_chain:
            name = key = step.outputs[position]
        else:
            key, declared = self._spec.output_at(position)
            name = f"{key}{position}" if declared.variadic else key
        kept = step is self._spec.steps[-1][0] or self._named("keep", name)
        return self._tensor(name, key, shape, dtype, "output" if kept else "temporary")

    def aliased(self, output: Tensor, earlier: Mapping[str, Tensor]) -> Tensor:
        """The graph's last output, on the memory of an input if the case asks for that."""
        name: str = self._values["alias"]
        if name == "none":
            return output
        shared = earlier.get(self.inputs[0] if name == "both" else name)
        wanted = (output.shape, output.dtype, "input", output.row_gap, output.offset)
        if not shared or (shared.shape, shared.dtype, shared.role, shared.row_gap, shared.offset) != wanted:
            raise ValueError(f"to alias {name} it must be a run-time input with the output's shape, type and layout")
        return replace(output, alias=shared.name)

    def channel_axis(self, tensor: Tensor, declared: int) -> int:
        """The axis of per-channel scales. `declared` counts in NHWC."""
        rank, axis = len(tensor.shape), self._values["channel_axis"]
        axis = (declared % max(rank, 1)) if axis is None else axis
        return to_channels_first(rank).index(axis) if rank in self._permuted_ranks else axis

    def _tensor(self, name: str, key: str, shape: Shape, dtype: DType, role: Role) -> Tensor:
        """`key` is the spec's name for it, which stands for all the tensors of a variadic input or output."""
        gaps, unaligned = (self._named(each, name) or self._named(each, key) for each in ("gaps", "unaligned"))
        return Tensor(name, shape, dtype, role, row_gap=_ROW_GAP * gaps, offset=int(unaligned))

    def _tensor_names(self, key: str, declared: Input) -> list[str | None]:
        if declared.variadic:
            return [f"{key}{index}" for index in range(len(self._values[key]))]
        return [None if self._values.get(key) == "none" else key]

    def _named(self, parameter: str, name: str) -> bool:
        """Whether a parameter that names tensors names this one."""
        value = self._values[parameter]
        words = value if isinstance(value, tuple) else (value,)
        return any(word in (name, "all") or name in self.names.get(word, ()) for word in words)
