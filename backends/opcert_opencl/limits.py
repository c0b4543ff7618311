"""Activations and saturation, which both confine a result before it is stored."""

import numpy as np

from opcert.backend import Node
from opcert.backend.adapters import ACTIVATIONS
from opcert_opencl.attributes import one_of

ACTIVATION = one_of(*ACTIVATIONS)
OVERFLOW = one_of("wrap", "saturate")
CONFINING_ATTRIBUTES = frozenset({"activation", "overflow", "saturate"})


def limits(node: Node) -> dict[str, float]:
    low, high = ACTIVATIONS[node.attrs.get("activation", "none")]
    dtype = node.outputs[0].dtype
    if dtype.kind == "integer" and (node.attrs.get("saturate") or node.attrs.get("overflow") == "saturate"):
        info = np.iinfo(dtype.storage)
        low, high = max(low, info.min), min(high, info.max)
    return {"low": low, "high": high}
