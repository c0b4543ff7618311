"""Operators that make a tensor."""

from opcert.backend import Node, Tensor
from opcert_litert.model import Model, options
from opcert_litert.operators.row import Codes, Row, direct, unchanged
from opcert_litert.quantization import scalar
from opcert_litert.serialization import element_type


def _fill(model: Model, node: Node) -> Tensor:
    out = node.outputs[0]
    return model.add("FILL", model.constant(out.shape), scalar(model, node.attrs["value"], out), like=out)


def _range(model: Model, node: Node) -> Tensor:
    out = node.outputs[0]
    return model.add("RANGE", *(model.constant(node.attrs[name], out) for name in ("start", "limit", "step")), like=out)


ROWS = {
    "constant": Row(unchanged, Codes.SHARED),
    "fill": Row(_fill, Codes.SHARED),
    "range": Row(_range),
    "shape": Row(
        direct("SHAPE", lambda node: options("Shape", outType=element_type(node.outputs[0].dtype))), Codes.ANY
    ),
    "rank": Row(direct("RANK"), Codes.ANY),
}
