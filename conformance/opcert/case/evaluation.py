"""The bridge from tensors and nodes to the reference's formats and operators."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np

from opcert.spec import catalogue
from opcert.spec.operator import Spec
from opcert.vocabulary.dtypes import Array, DType
from opcert.vocabulary.graph import Node, Tensor
from opcert_reference import formats
from opcert_reference.formats import Format, Integer, Quantized
from opcert_reference.operator import Use


@cache
def storage_format(dtype: DType) -> formats.Float | Integer:
    if dtype.kind == "float":
        return {"F32": formats.F32, "F16": formats.F16, "BF16": formats.BF16}[dtype.name]
    if dtype.kind == "bool":
        return formats.BOOL
    limits = np.iinfo(dtype.storage)
    return Integer(int(limits.min), int(limits.max))


def code_range(dtype: DType) -> Integer:
    codes = storage_format(dtype)
    assert isinstance(codes, Integer)
    return codes


def format_of(tensor: Tensor) -> Format:
    if tensor.scale is None:
        return storage_format(tensor.dtype)
    scale: float | Array
    if isinstance(tensor.scale, tuple):
        scale = np.reshape(
            tensor.scale, [-1 if axis == tensor.channel_axis else 1 for axis in range(len(tensor.shape))]
        )
    else:
        scale = tensor.scale
    codes = code_range(tensor.dtype)
    return Quantized(codes.min, codes.max, scale, tensor.zero_point)


def use_of(inputs: Sequence[Tensor | None], out: Tensor, attrs: Mapping[str, Any], index: int = 0) -> Use:
    return Use([format_of(tensor) if tensor else None for tensor in inputs], format_of(out), attrs, index)


def uses_of(node: Node) -> list[Use]:
    """One for each output."""
    return [use_of(node.inputs, each, node.attrs, index) for index, each in enumerate(node.outputs)]


def decoded(use: Use, arrays: Sequence[Array | None]) -> list[Array | None]:
    """The real values of a node's stored inputs."""
    return [
        None if fmt is None or array is None else fmt.decode(array)
        for fmt, array in zip(use.inputs, arrays, strict=True)
    ]


def evaluate(node: Node, *arrays: Array | None) -> Any:
    """The reference's answer for a node, from and in the tensors' storage types.

    It is an array, or a tuple of them for an operator that can have several outputs.
    """
    spec = catalogue.current()[node.op]
    results = evaluated(spec, node, arrays)
    return results if spec.several else results[0]


@np.errstate(all="ignore")
def evaluated(spec: Spec, node: Node, arrays: Sequence[Array | None]) -> tuple[Array, ...]:
    operator, uses = spec.operator, uses_of(node)
    given = [None if array is None else np.asarray(array) for array in arrays]
    given += [None] * (len(node.inputs) - len(given))
    if [each is None for each in given] != [each is None for each in node.inputs]:
        raise TypeError(
            f"this {node.op} takes the arrays {[tensor.name if tensor else None for tensor in node.inputs]}"
        )
    reals = operator.reals(uses[0], decoded(uses[0], given))
    return tuple(
        np.array(operator.store(use, real)).astype(output.dtype.storage, order="C")
        for use, real, output in zip(uses, reals, node.outputs, strict=True)
    )
