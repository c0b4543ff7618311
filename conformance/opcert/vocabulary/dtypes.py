"""The data types that a tensor can have."""

from dataclasses import dataclass
from typing import Any, Literal

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Kind = Literal["float", "integer", "bool", "quantized"]


@dataclass(frozen=True, slots=True, eq=False)
class DType:
    """A data type. There is one instance of each, in `DTYPES`."""

    name: str
    storage: np.dtype[Any]
    kind: Kind
    symmetric: bool = False
    """The zero point is always 0."""
    per_channel: bool = False

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy, or a graph that was pickled, has the same instances."""
        return _named, (self.name,)


DTYPES = {
    dtype.name: dtype
    for dtype in (
        DType("F32", np.dtype(np.float32), "float"),
        DType("F16", np.dtype(np.float16), "float"),
        DType("BF16", np.dtype(ml_dtypes.bfloat16), "float"),
        DType("S64", np.dtype(np.int64), "integer"),
        DType("S32", np.dtype(np.int32), "integer"),
        DType("S16", np.dtype(np.int16), "integer"),
        DType("S8", np.dtype(np.int8), "integer"),
        DType("U8", np.dtype(np.uint8), "integer"),
        DType("BOOL", np.dtype(np.bool_), "bool"),
        DType("QASYMM8", np.dtype(np.uint8), "quantized"),
        DType("QASYMM8_SIGNED", np.dtype(np.int8), "quantized"),
        DType("QSYMM8", np.dtype(np.int8), "quantized", symmetric=True),
        DType("QSYMM16", np.dtype(np.int16), "quantized", symmetric=True),
        DType("QSYMM8_PER_CHANNEL", np.dtype(np.int8), "quantized", symmetric=True, per_channel=True),
    )
}


def _named(name: str) -> DType:
    return DTYPES[name]


def names_in(label: str) -> list[str]:
    """The type names in a signature's label, such as `U8+S16-to-S16`."""
    return label.replace("-to-", "+").split("+")
