"""Tensors that are made from attributes or shapes."""

import torch

from opcert.backend import Node
from opcert_torch.operators.row import EVERY_DEVICE, Call, Kernel, Refusal, Row, Value, held, quantized


def _fill(call: Call) -> Value:
    out: Value = call.out
    return out.fill_(held(call.attrs["value"], out))


def _has_no_gaps(node: Node) -> bool:
    """PyTorch refuses to fill a quantized tensor that has them."""
    return not node.outputs[0].row_gap


def _range(call: Call) -> Value:
    numbers = [call.attrs[name] for name in ("start", "limit", "step")]
    return torch.arange(*(numbers if call.out.is_floating_point() else map(int, numbers)), out=call.out)


ROWS: dict[str, Row] = {
    "constant": [Kernel(lambda call, value: value, "out", operands="codes")],
    "fill": [quantized(_fill, _has_no_gaps, result="out", devices=EVERY_DEVICE), Kernel(_fill, "out")],
    "range": [
        Refusal(
            "PyTorch refuses a limit that lies behind the start",
            lambda node: (node.attrs["limit"] - node.attrs["start"]) * node.attrs["step"] < 0,
        ),
        Kernel(_range, "out"),
    ],
    "rank": [Kernel(lambda call, x: call.out.fill_(x.dim()), "out", operands="codes")],
    "shape": [Kernel(lambda call, x: call.out.copy_(torch._shape_as_tensor(x)), "out", operands="codes")],
}
