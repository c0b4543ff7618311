"""Values of an OpenVINO model, and the arrays behind its tensors."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import openvino
from numpy.typing import ArrayLike, DTypeLike
from openvino import opset15
from openvino.passes import ConstantFolding, Manager

from opcert.backend import DTYPES, Array

Value = Any
"""An output of an operation, or an operation that has only one. The runtime takes either."""
ops: Any = opset15

_ELEMENTS = {
    dtype.storage: openvino.Type.bf16 if dtype.name == "BF16" else openvino.Type(dtype.storage)
    for dtype in DTYPES.values()
}
_STORAGES = {element.get_type_name(): storage for storage, element in _ELEMENTS.items()}


def element_type(storage: DTypeLike) -> Any:
    return _ELEMENTS[np.dtype(storage)]


def storage_of(x: Value) -> np.dtype[Any]:
    return _STORAGES[x.get_element_type().get_type_name()]


def shape_of(x: Value) -> list[int]:
    return list(x.shape)


def shared(array: Array) -> Any:
    """A tensor in the array's own memory. It goes as bytes, since the runtime does not know NumPy's BF16."""
    if not array.size:
        return openvino.Tensor(element_type(array.dtype), openvino.Shape(array.shape))
    return openvino.Tensor(array.reshape(-1).view(np.uint8), openvino.Shape(array.shape), element_type(array.dtype))


def constant(values: ArrayLike, storage: DTypeLike = np.int64) -> Value:
    with np.errstate(over="ignore"):  # an attribute beyond a float type's range is meant to become infinity
        array = np.array(values, storage, order="C")
    return openvino.op.Constant(shared(array), shared_memory=False)


def like(values: ArrayLike, x: Value) -> Value:
    return constant(values, storage_of(x))


def convert(x: Value, storage: DTypeLike) -> Value:
    return x if storage_of(x) == storage else ops.convert(x, element_type(storage))


def reshape(x: Value, shape: Sequence[int]) -> Value:
    return ops.reshape(x, constant(shape), special_zero=False)


def transpose(x: Value, permutation: Sequence[int]) -> Value:
    return ops.transpose(x, constant(permutation))


def folded(x: Value) -> Value:
    """A value that depends on constants alone, as one constant."""
    if isinstance(x, openvino.op.Constant):
        return x
    model, passes = openvino.Model([ops.result(x)], []), Manager()
    passes.register_pass(ConstantFolding())
    passes.run_passes(model)
    return model.get_results()[0].input_value(0)


def with_rank(x: Value, rank: int) -> Value:
    """With leading axes of size 1, if it has fewer axes."""
    shape = shape_of(x)
    return x if len(shape) >= rank else reshape(x, [1] * (rank - len(shape)) + shape)


def along_channels(vector: Value, x: Value) -> Value:
    """A value for each channel, shaped to broadcast against x, whose channels are its second axis."""
    return reshape(vector, [1, *shape_of(vector), *[1] * (len(shape_of(x)) - 2)])
