"""Activations and saturation, which both confine a result before it is stored."""

import math

import numpy as np

from opcert.backend import Node
from opcert_opencl.attributes import one_of

_ACTIVATIONS = {"none": (-math.inf, math.inf), "relu": (0, math.inf), "relu6": (0, 6), "relu1": (-1, 1)}

ACTIVATION = one_of(*_ACTIVATIONS)
OVERFLOW = one_of("wrap", "saturate")
CONFINING_ATTRIBUTES = frozenset({"activation", "overflow", "saturate"})


def limits(node: Node) -> dict[str, float]:
    low, high = _ACTIVATIONS[node.attrs.get("activation", "none")]
    dtype = node.outputs[0].dtype
    if dtype.kind == "integer" and (node.attrs.get("saturate") or node.attrs.get("overflow") == "saturate"):
        info = np.iinfo(dtype.storage)
        low, high = max(low, info.min), min(high, info.max)
    return {"low": low, "high": high}
