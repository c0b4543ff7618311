"""Reductions, running sums and searches."""

from collections.abc import Callable

import numpy as np

from opcert.backend import Node
from opcert_openvino.operators.indexing import reverse
from opcert_openvino.operators.row import Row, Translator, always
from opcert_openvino.values import Value, constant, convert, element_type, like, ops, shape_of, storage_of


def _reduce(operation: Callable[..., Value], on_booleans: Callable[..., Value] | None = None) -> Translator:
    def translator(node: Node, x: Value) -> Value:
        chosen = on_booleans if on_booleans and storage_of(x) == np.bool_ else operation
        return chosen(x, constant(node.attrs["axes"]), node.attrs["keep_dims"])

    return translator


def _reduce_sum_square(node: Node, x: Value) -> Value:
    return _reduce(ops.reduce_sum)(node, ops.multiply(x, x))


def _cumsum(node: Node, x: Value) -> Value:
    return ops.cum_sum(x, constant(node.attrs["axis"]), node.attrs["exclusive"], node.attrs["reverse"])


def _search(node: Node, x: Value, k: int, mode: str, stable: bool) -> list[Value]:
    indices = element_type(node.outputs[-1].dtype.storage).get_type_name()
    return list(ops.topk(x, constant(k), node.attrs["axis"], mode, "value", indices, stable).outputs())


def _top_k(node: Node, x: Value) -> list[Value]:
    return _search(node, x, node.attrs["k"], "max" if node.attrs["largest"] else "min", stable=False)


def _arg(mode: str) -> Row:
    """A stable TopK gives the first of tied elements. The last is the first of the reversed axis."""

    def translator(node: Node, x: Value) -> Value:
        axis, last = node.attrs["axis"], node.attrs["last"]
        x = convert(x, np.uint8) if storage_of(x) == np.bool_ else x
        _, index = _search(node, reverse(x, [axis]) if last else x, 1, mode, stable=True)
        if last:
            index = ops.subtract(like(shape_of(x)[axis] - 1, index), index)
        return index if node.attrs["keep_dims"] else ops.squeeze(index, constant([axis]))

    return Row(translator, composed=lambda node: node.attrs["last"], keeps_codes=True)


def _reduces_nothing(node: Node) -> bool:
    x, out = node.tensors
    return node.types != "BOOL" and out.size > 0 and x.size == 0


_OF_NOTHING = {"OpenVINO leaves the extreme of no elements undefined": _reduces_nothing}

ROWS = {
    "reduce_sum": Row(_reduce(ops.reduce_sum)),
    "reduce_mean": Row(_reduce(ops.reduce_mean)),
    "reduce_sum_square": Row(_reduce_sum_square, composed=always, in_f32=True),
    "reduce_prod": Row(_reduce(ops.reduce_prod)),
    "reduce_max": Row(_reduce(ops.reduce_max, ops.reduce_logical_or), _OF_NOTHING),
    "reduce_min": Row(_reduce(ops.reduce_min, ops.reduce_logical_and), _OF_NOTHING),
    "arg_max": _arg("max"),
    "arg_min": _arg("min"),
    "cumsum": Row(_cumsum),
    "top_k": Row(_top_k, {"OpenVINO refuses a k of 0": lambda node: not node.attrs["k"]}, keeps_codes=True),
}
