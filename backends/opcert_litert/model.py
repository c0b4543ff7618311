"""A LiteRT model under construction."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from opcert.backend import DTYPES, Array, DType, Tensor, detours

F32, S32, BOOL = DTYPES["F32"], DTYPES["S32"], DTYPES["BOOL"]


@dataclass(frozen=True, slots=True)
class Options:
    """One of the schema's tables of options: its name without `Options`, and fields as its object API spells them."""

    table: str
    fields: Mapping[str, Any]


def options(table: str, **fields: Any) -> Options:
    return Options(table, fields)


@dataclass(frozen=True, slots=True)
class Operator:
    name: str
    inputs: Sequence[Tensor | None]
    outputs: Sequence[Tensor]
    options: Options | None


def plain(shape: Sequence[int], dtype: DType) -> Tensor:
    return Tensor("", tuple(shape), dtype, "temporary")


def shaped(tensor: Tensor, shape: Sequence[int]) -> Tensor:
    return Tensor("", tuple(shape), tensor.dtype, "temporary", tensor.scale, tensor.zero_point, tensor.channel_axis)


def permuted(tensor: Tensor, permutation: Sequence[int]) -> Tensor:
    axis = None if tensor.channel_axis is None else list(permutation).index(tensor.channel_axis)
    return replace(tensor, shape=tuple(tensor.shape[each] for each in permutation), channel_axis=axis)


class Model:
    """Tensors are told apart by name. Where a method takes `like`, that gives the result's shape and type."""

    def __init__(self, inputs: Sequence[Tensor], constants: Mapping[str, Array]) -> None:
        self.inputs = inputs
        self.outputs: list[Tensor] = []
        self.constants = dict(constants)
        self.operators: list[Operator] = []
        self.bodies: list[Model] = []
        """Further subgraphs, which operators call."""
        self.notes: set[str] = set()
        self._count = 0

    def add(self, op: str, *inputs: Tensor | None, like: Tensor | None = None, how: Options | None = None) -> Tensor:
        """Without `like`, the result has the first input's type and the shape to which all broadcast."""
        if like is None:
            present = [each for each in inputs if each]
            like = shaped(present[0], np.broadcast_shapes(*(each.shape for each in present)))
        return self.add_several(op, *inputs, like=[like], how=how)[0]

    def add_several(
        self, op: str, *inputs: Tensor | None, like: Sequence[Tensor], how: Options | None = None
    ) -> list[Tensor]:
        outputs = [self._named(each) for each in like]
        self.operators.append(Operator(op, inputs, outputs, how))
        return outputs

    def constant(self, values: ArrayLike, like: Tensor | None = None) -> Tensor:
        """S32, or with the type of `like` and its own shape. The values of a quantized one are codes."""
        like = like or plain((), S32)
        array = np.asarray(values, like.dtype.storage)
        tensor = self._named(shaped(like, array.shape))
        self.constants[tensor.name] = array
        return tensor

    def body(self, op: str | None, dtype: DType) -> int:
        """The number of a new subgraph that combines two scalars by the operator, or else gives the second."""
        a, b = (replace(plain((), dtype), name=name) for name in "ab")
        body = Model([a, b], {})
        body.outputs = [body.add(op, a, b) if op else b]
        self.bodies.append(body)
        return len(self.bodies)

    def cast(self, x: Tensor, dtype: DType) -> Tensor:
        """A step of a composition."""
        if x.dtype == dtype:
            return x
        self.notes.add(detours.COMPOSED)
        return self.add("CAST", x, like=plain(x.shape, dtype))

    def reshape(self, x: Tensor, shape: Sequence[int]) -> Tensor:
        """A step of a composition. A constant is laid out anew, as the converter would do it."""
        if x.shape == tuple(shape):
            return x
        if x.name in self.constants:
            return self.constant(self.constants[x.name].reshape(shape), x)
        self.notes.add(detours.COMPOSED)
        return self.add("RESHAPE", x, self.constant(shape), like=shaped(x, shape))

    def broadcast(self, x: Tensor, shape: Sequence[int]) -> Tensor:
        """A step of a composition."""
        if x.shape == tuple(shape):
            return x
        self.notes.add(detours.COMPOSED)
        return self.add("BROADCAST_TO", x, self.constant(shape), like=shaped(x, shape))

    def transpose(self, x: Tensor, permutation: Sequence[int]) -> Tensor:
        """A step to another layout. A constant is laid out anew here too."""
        if list(permutation) == sorted(permutation):
            return x
        if x.name in self.constants:
            return self.constant(self.constants[x.name].transpose(permutation), permuted(x, permutation))
        self.notes.add(detours.TRANSPOSED)
        return self.add("TRANSPOSE", x, self.constant(permutation), like=permuted(x, permutation))

    def _named(self, like: Tensor) -> Tensor:
        self._count += 1
        name = f":{self._count}"
        return Tensor(name, like.shape, like.dtype, "temporary", like.scale, like.zero_point, like.channel_axis)
