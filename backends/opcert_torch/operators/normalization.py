"""Normalizations."""

import math

import torch
from torch.nn import functional

from opcert.backend import Node
from opcert_torch.operators.row import Call, Kernel, Refusal, Row, Value, quantized, where

_quantized = torch.ops.quantized


def _batch_norm(call: Call, x: Value, mean: Value, variance: Value, scale: Value, offset: Value) -> Value:
    """A vector is one image's channels."""
    images, epsilon = x if x.ndim > 1 else x.unsqueeze(0), call.attrs["epsilon"]
    if x.is_quantized:
        kernel = _quantized.batch_norm_relu if call.attrs["activation"] == "relu" else _quantized.batch_norm
        result: Value = kernel(images, scale, offset, mean, variance, epsilon, *call.out_parameters)
    else:
        result = functional.batch_norm(images, mean, variance, scale, offset, eps=epsilon)
    return result if x.ndim > 1 else result.squeeze(0)


def _trailing(call: Call, x: Value) -> list[int]:
    return list(x.shape[call.attrs["axis"] :])


def _local_response_norm(call: Call, x: Value) -> Value:
    size, alpha = 2 * call.attrs["radius"] + 1, call.attrs["alpha"]
    alpha = alpha if call.attrs["averaged"] else alpha * size
    return functional.local_response_norm(x, size, alpha, call.attrs["beta"], call.attrs["bias"])


def _has_one_pixel(node: Node) -> bool:
    return math.prod(node.tensors[0].shape[2:]) == 1


def _has_one_value_a_group(node: Node) -> bool:
    return bool(node.tensors[0].size == node.attrs["groups"])


ROWS: dict[str, Row] = {
    "batch_norm": [quantized(_batch_norm, fuses_relu=True), Kernel(_batch_norm)],
    "group_norm": [
        quantized(
            lambda call, x, *affine: _quantized.group_norm(
                x, call.attrs["groups"], *affine, call.attrs["epsilon"], *call.out_parameters
            ),
            lambda node: len(node.outputs[0].shape) > 2,
        ),
        Refusal("PyTorch refuses a single value for each group", _has_one_value_a_group),
        Kernel(lambda call, x, *affine: functional.group_norm(x, call.attrs["groups"], *affine, call.attrs["epsilon"])),
    ],
    "instance_norm": [
        quantized(
            lambda call, x, *affine: _quantized.instance_norm(x, *affine, call.attrs["epsilon"], *call.out_parameters)
        ),
        Refusal("PyTorch refuses an image of one pixel", _has_one_pixel),
        Kernel(lambda call, x, *affine: functional.instance_norm(x, None, None, *affine, eps=call.attrs["epsilon"])),
    ],
    "layer_norm": [
        quantized(
            lambda call, x, *affine: _quantized.layer_norm(
                x, _trailing(call, x), *affine, call.attrs["epsilon"], *call.out_parameters
            )
        ),
        Kernel(lambda call, x, *affine: functional.layer_norm(x, _trailing(call, x), *affine, call.attrs["epsilon"])),
    ],
    "rms_norm": [
        Kernel(lambda call, x, scale: functional.rms_norm(x, _trailing(call, x), scale, call.attrs["epsilon"]))
    ],
    "l2_norm": [
        # PyTorch's epsilon is the least norm, and ours the least square of it.
        Kernel(
            lambda call, x: functional.normalize(x, 2, call.attrs["axis"], math.sqrt(call.attrs["epsilon"]), call.out),
            "in_place",
        )
    ],
    "local_response_norm": [
        Refusal("PyTorch normalizes across channels only", where(window="within")),
        Kernel(_local_response_norm, probe=lambda x: functional.local_response_norm(x, 1)),
    ],
}
