"""Data movement that takes no indices."""

import math
from collections.abc import Callable

import torch
from torch.nn import functional

from opcert.backend import Node
from opcert.backend.adapters import shares_codes
from opcert_torch.operators.row import (
    COMPOSED,
    DEQUANTIZES,
    EVERY_DEVICE,
    Call,
    Function,
    Kernel,
    Refusal,
    Row,
    Value,
    also_quantized,
    held,
    quantized,
    where,
)
from opcert_torch.operators.windows import innermost_first, padded


def _view(function: Function) -> Row:
    return [Kernel(function, "out", operands="codes")]


def _batch_to_space(call: Call, x: Value) -> Value:
    (down, across), crops, (_, channels, height, width) = call.attrs["block"], call.attrs["crops"], x.shape
    blocks = x.unflatten(0, (down, across, call.out_shape[0])).permute(2, 3, 4, 0, 5, 1)
    image: Value = blocks.reshape(call.out_shape[0], channels, height * down, width * across)
    return image[..., crops[0] : height * down - crops[1], crops[2] : width * across - crops[3]]


def _space_to_batch(call: Call, x: Value) -> Value:
    (down, across), (_, channels, height, width) = call.attrs["block"], call.out_shape
    blocks = padded(x, call.attrs["pads"]).reshape(len(x), channels, height, down, width, across)
    return blocks.permute(3, 5, 0, 1, 2, 4).reshape(call.out_shape)


def _depth_to_space_dcr(call: Call, x: Value) -> Value:
    block = call.attrs["block"]
    blocks: Value = x.unflatten(1, (block, block, call.out_shape[1]))
    return blocks.permute(0, 3, 4, 1, 5, 2).reshape(call.out_shape)


def _space_to_depth_dcr(call: Call, x: Value) -> Value:
    block, (*_, height, width) = call.attrs["block"], call.out_shape
    return x.reshape(*x.shape[:2], height, block, width, block).permute(0, 3, 5, 1, 2, 4).reshape(call.out_shape)


def _shuffling(function: Callable[[Value, int], Value], other_order: Function) -> Row:
    """PyTorch's own functions have the order crd."""
    return [
        Kernel(lambda call, x: function(x, call.attrs["block"]), when=where(order="crd"), operands="codes"),
        Kernel(other_order, operands="codes", notes=COMPOSED),
    ]


def _channel_shuffle(call: Call, x: Value) -> Value:
    """PyTorch shuffles the second of three or more axes."""
    axis, groups = call.attrs["axis"], call.attrs["groups"]
    if x.ndim > 2:
        return functional.channel_shuffle(x.movedim(axis, 1), groups).movedim(1, axis)
    return functional.channel_shuffle(x.movedim(axis, 0)[None, ..., None], groups)[0, ..., 0].movedim(0, axis)


def _pad_with_constant(call: Call, x: Value) -> Value:
    return torch.constant_pad_nd(x, innermost_first(call.attrs["pads"]), held(call.attrs["value"], x))


def _padded_axes(node: Node) -> list[int]:
    return [axis for axis in range(len(node.outputs[0].shape)) if any(node.attrs["pads"][2 * axis : 2 * axis + 2])]


def _pad_from_inside(call: Call, x: Value) -> Value:
    """PyTorch pads up to three last axes, behind one or two others."""
    mode, pads, axes = (
        {"edge": "replicate"}.get(call.attrs["mode"], "reflect"),
        call.attrs["pads"],
        _padded_axes(call.node),
    )
    for group in (axes[first : first + 3] for first in range(0, len(axes), 3)):
        last = list(range(-len(group), 0))
        moved = x.movedim(group, last)
        lead = moved.shape[: last[0]]
        rows = moved if len(lead) in (1, 2) else moved.reshape(math.prod(lead), *moved.shape[last[0] :])
        rows = functional.pad(
            rows, innermost_first([pad for axis in group for pad in pads[2 * axis : 2 * axis + 2]]), mode
        )
        x = rows.reshape(*lead, *rows.shape[last[0] :]).movedim(last, group)
    return x


def _pad_row(mode: str, theirs: str) -> Row:
    def probe(x: Value) -> None:
        for count in (2, 4, 6):
            functional.pad(x[0] if count == 2 else x, [0] * count, theirs)

    return [
        Kernel(
            _pad_from_inside,
            when=lambda node: node.attrs["mode"] == mode and len(_padded_axes(node)) <= 3,
            operands="codes",
            probe=probe,
        ),
        Kernel(_pad_from_inside, when=where(mode=mode), operands="codes", notes=COMPOSED, probe=probe),
    ]


ROWS: dict[str, Row] = {
    "batch_to_space": [Kernel(_batch_to_space, operands="codes", notes=COMPOSED)],
    "broadcast_to": _view(lambda call, x: x.broadcast_to(call.attrs["new_shape"])),
    "channel_shuffle": [
        quantized(_channel_shuffle, lambda node: len(node.outputs[0].shape) == 4 and node.types == "QASYMM8"),
        Kernel(_channel_shuffle, operands="codes"),
    ],
    "concat": [
        quantized(
            lambda call, *x: torch.ops.quantized.cat(x, call.attrs["axis"], *call.out_parameters), notes=DEQUANTIZES
        ),
        Kernel(lambda call, *x: torch.cat(x, call.attrs["axis"], out=call.out), "out", operands="codes"),
    ],
    "copy": _view(lambda call, x: x),
    "depth_to_space": _shuffling(functional.pixel_shuffle, _depth_to_space_dcr),
    "pad": [
        Refusal("PyTorch has no symmetric padding", where(mode="symmetric")),
        *also_quantized(Kernel(_pad_with_constant, when=where(mode="constant"))),
        quantized(
            _pad_from_inside,
            lambda node: node.attrs["mode"] == "reflect" and shares_codes(node) and len(_padded_axes(node)) < 3,
        ),
        *_pad_row("reflect", "reflect"),
        *_pad_row("edge", "replicate"),
    ],
    "reshape": _view(lambda call, x: x.reshape(call.attrs["new_shape"])),
    "reverse": also_quantized(Kernel(lambda call, x: x.flip(call.attrs["axes"]), operands="codes"), EVERY_DEVICE),
    "space_to_batch": also_quantized(Kernel(_space_to_batch, notes=COMPOSED)),
    "space_to_depth": _shuffling(functional.pixel_unshuffle, _space_to_depth_dcr),
    "split": _view(lambda call, x: x.split(call.attrs["sizes"], call.attrs["axis"])),
    "stack": [Kernel(lambda call, *x: torch.stack(x, call.attrs["axis"], out=call.out), "out", operands="codes")],
    "tile": [Kernel(lambda call, x: x.repeat(call.attrs["repeats"]), operands="codes")],
    "transpose": _view(lambda call, x: x.permute(call.attrs["permutation"])),
    "unstack": _view(lambda call, x: x.unbind(call.attrs["axis"])),
}
