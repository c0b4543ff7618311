"""Operators that move elements."""

from collections.abc import Callable

from openvino import opset16

from opcert.backend import Node
from opcert_openvino.operators.row import Row, Translator, always, direct
from opcert_openvino.operators.windows import sides, spatial_axes
from opcert_openvino.values import Value, constant, like, ops, reshape, transpose

_ORDERS = {"dcr": "blocks_first", "crd": "depth_first"}


def _stack(node: Node, *inputs: Value) -> Value:
    axis = node.attrs["axis"]
    return ops.concat([ops.unsqueeze(x, constant([axis])) for x in inputs], axis)


def _split(node: Node, x: Value) -> list[Value]:
    return list(ops.variadic_split(x, constant(node.attrs["axis"]), constant(node.attrs["sizes"])).outputs())


def _unstack(node: Node, x: Value) -> list[Value]:
    axis = node.attrs["axis"]
    return [ops.squeeze(each, constant([axis])) for each in ops.split(x, constant(axis), len(node.outputs)).outputs()]


def _pad(node: Node, x: Value) -> Value:
    mode = node.attrs["mode"]
    value = like(node.attrs["value"], x) if mode == "constant" else None
    return ops.pad(x, *map(constant, sides(node.attrs["pads"])), mode, value)


def _with_depth(operation: Callable[..., Value]) -> Row:
    return Row(
        lambda node, x: operation(x, _ORDERS[node.attrs["order"]], node.attrs["block"]),
        keeps_codes=True,
        channels_first=True,
    )


def _with_batch(operation: Callable[..., Value], margins: str) -> Translator:
    """The operation takes a block and margins for every axis, so it serves both layouts."""

    def translator(node: Node, x: Value) -> Value:
        lists = [1] * 4, [0] * 4, [0] * 4
        for whole, spatial in zip(lists, (node.attrs["block"], *sides(node.attrs[margins])), strict=True):
            first, last = spatial_axes(node)
            whole[first], whole[last] = spatial
        return operation(x, *map(constant, lists))

    return translator


ROWS = {
    "concat": Row(lambda node, *inputs: ops.concat(list(inputs), node.attrs["axis"]), keeps_codes=True),
    "transpose": Row(lambda node, x: transpose(x, node.attrs["permutation"]), keeps_codes=True),
    "pad": Row(_pad),
    "depth_to_space": _with_depth(ops.depth_to_space),
    "space_to_depth": _with_depth(ops.space_to_depth),
    "batch_to_space": Row(_with_batch(ops.batch_to_space, "crops"), keeps_codes=True),
    "space_to_batch": Row(_with_batch(ops.space_to_batch, "pads")),
    "stack": Row(_stack, composed=always, keeps_codes=True),
    "split": Row(_split, keeps_codes=True),
    "unstack": Row(_unstack, composed=always, keeps_codes=True),
    "reshape": Row(lambda node, x: reshape(x, node.attrs["new_shape"]), keeps_codes=True),
    "tile": Row(lambda node, x: ops.tile(x, constant(node.attrs["repeats"])), keeps_codes=True),
    "broadcast_to": Row(lambda node, x: ops.broadcast(x, constant(node.attrs["new_shape"])), keeps_codes=True),
    "channel_shuffle": Row(direct(ops.shuffle_channels, "axis", "groups"), keeps_codes=True),
    "copy": Row(direct(opset16.identity), keeps_codes=True),
}
