"""Matrix products."""

import math

from opcert.backend import Node
from opcert_onnxruntime.model import Model, Value
from opcert_onnxruntime.operators.row import Row
from opcert_onnxruntime.quantization import parameters, with_parameters


def _fully_connected(model: Model, node: Node, x: Value, weights: Value, bias: Value | None) -> Value:
    """Gemm takes matrices only, so the leading axes are flattened around it."""
    assert node.inputs[0]
    (*batch, k), out = node.inputs[0].shape, node.outputs[0]
    if len(batch) != 1:
        x = model.reshape(x, [math.prod(batch), k])
    if not x.holds_integers:
        result = model.add("Gemm", x, weights, bias, transB=1)
    else:
        operands = with_parameters(model, [x, weights], node.inputs)
        result = model.add("QGemm", *operands, bias, *parameters(model, out), transB=1)
    return result if len(batch) == 1 else model.reshape(result, out.shape)


ROWS = {"fully_connected": Row(_fully_connected, quantized=_fully_connected)}
