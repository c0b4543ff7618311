"""Matrix products, attention and rotary embedding."""

import torch
from torch.nn import functional

from opcert.backend import Node
from opcert_torch.operators.row import COMPOSED, DEQUANTIZES, Call, Kernel, Row, Value, quantized
from opcert_torch.operators.weights import packing, real_bias, signed


def _oriented(call: Call, a: Value, b: Value) -> list[Value]:
    return [x.mT if call.attrs[flag] and x.ndim > 1 else x for x, flag in ((a, "transpose_a"), (b, "transpose_b"))]


def _quantized_linear(call: Call, x: Value, codes: Value, bias: Value | None) -> Value:
    """The codes are those of the second input, as [units, k]. The kernel refuses a vector for x."""
    kernel = torch.ops.quantized.linear_relu if call.attrs.get("activation") == "relu" else torch.ops.quantized.linear
    packed = torch.ops.quantized.linear_prepack(signed(codes, call.node.tensors[1]), real_bias(bias))
    result: Value = kernel(x if x.ndim > 1 else x.unsqueeze(0), packed, *call.out_parameters)
    return result if x.ndim > 1 else result.squeeze(0)


def _as_linear(call: Call, a: Value, b: Value, c: Value | None = None) -> Value:
    a, codes = _oriented(call, a, b.int_repr())
    return _quantized_linear(call, a, codes.T, c)


def _is_linear_gemm(node: Node) -> bool:
    c = node.inputs[2]
    return node.attrs["alpha"] == 1 and (c is None or c.shape == node.outputs[0].shape[1:])


def _gemm(call: Call, a: Value, b: Value, c: Value | None) -> Value:
    alpha, beta = call.attrs["alpha"], call.attrs["beta"]
    if c is None and alpha == 1:
        return torch.mm(*_oriented(call, a, b), out=call.out)
    c, beta = (a.new_zeros(()), 0) if c is None else (c, beta)
    return torch.addmm(c, *_oriented(call, a, b), alpha=alpha, beta=beta, out=call.out)


def _is_plain_product(node: Node) -> bool:
    """Whether torch._int_mm can stand for it, given a kernel for the type of a."""
    a, b, *rest = node.tensors
    return len(rest) == 1 and len(a.shape) == len(b.shape) == 2 and b.dtype.name == "S8"


def _suits_cublas(node: Node) -> bool:
    """On CUDA, torch._int_mm refuses other sizes and types."""
    a, b, *_ = node.tensors
    fits = a.shape[0] > 16 and b.size > 0 and not any(size % 8 for size in b.shape)
    return _is_plain_product(node) and a.dtype.name == "S8" and fits


def _int_mm(call: Call, a: Value, b: Value, *absent: None) -> Value:
    """It refuses an `out` with gaps."""
    return torch._int_mm(a, b)


def _matmul_integer(call: Call, a: Value, b: Value, a_zero: Value | None, b_zero: Value | None) -> Value:
    a = a.int() if a_zero is None else a.int() - a_zero.unsqueeze(-1)
    return torch.matmul(a, b.int() if b_zero is None else b.int() - b_zero, out=call.out)


def _has_own_triangle(node: Node) -> bool:
    """PyTorch takes a mask or its flag, which means top_left."""
    return node.attrs["causal"] == "none" or (node.attrs["causal"] == "top_left" and not node.inputs[3])


def _attention(call: Call, q: Value, k: Value, v: Value, mask: Value | None) -> Value:
    queries, keys, causal = q.shape[2], k.shape[2], call.attrs["causal"]
    if not _has_own_triangle(call.node):
        seen = q.new_ones(queries, keys, dtype=torch.bool).tril(0 if causal == "top_left" else keys - queries)
        mask = seen if mask is None else mask.where(seen, -torch.inf if mask.is_floating_point() else False)
        causal = "none"
    if mask is not None and mask.ndim < 2:
        mask = mask.expand(queries, keys)
    return functional.scaled_dot_product_attention(
        q,
        k,
        v,
        mask,
        is_causal=causal != "none",
        scale=call.attrs["scale"] or None,
        enable_gqa=q.shape[1] != k.shape[1],
    )


def _rotary_embedding(call: Call, x: Value, cos: Value, sin: Value, positions: Value | None) -> Value:
    """PyTorch's one rotary function is its eager form of the ONNX operator, which wants tokens on the third axis."""
    axis = call.attrs["sequence_axis"]
    keywords = {"interleaved": call.attrs["interleaved"], "rotary_embedding_dim": 2 * cos.shape[-1]}
    return torch.onnx.ops.rotary_embedding(x.transpose(axis, 2), cos, sin, positions, **keywords).transpose(axis, 2)


ROWS: dict[str, Row] = {
    "fully_connected": [
        *packing(lambda call, x, weights, bias: _quantized_linear(call, x, weights.int_repr(), bias)),
        Kernel(lambda call, x, weights, bias: functional.linear(x, weights, bias)),
    ],
    "gemm": [*packing(_as_linear, _is_linear_gemm), Kernel(_gemm, "in_place")],
    "matmul": [
        quantized(
            lambda call, a, b: torch.ops.quantized.matmul(*_oriented(call, a, b), *call.out_parameters),
            lambda node: not node.tensors[1].dtype.per_channel,
            notes=DEQUANTIZES,
        ),
        *packing(_as_linear, lambda node: len(node.tensors[1].shape) == 2),
        Kernel(lambda call, a, b: torch.matmul(*_oriented(call, a, b), out=call.out), "out", probe=lambda x: x @ x),
    ],
    "matmul_integer": [
        Kernel(
            _int_mm, when=_is_plain_product, devices=["cpu"], probe=lambda x: torch._int_mm(x[0, 0], x[0, 0].char())
        ),
        Kernel(_int_mm, when=_suits_cublas, devices=["cuda"]),
        Kernel(_matmul_integer, "out", notes=COMPOSED, probe=lambda x: x.int() @ x.int()),
    ],
    "attention": [Kernel(_attention, when=_has_own_triangle), Kernel(_attention, notes=COMPOSED)],
    "rotary_embedding": [Kernel(_rotary_embedding)],
}
