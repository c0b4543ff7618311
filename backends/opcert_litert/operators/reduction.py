"""Reductions, searches and running sums."""

from collections.abc import Sequence

from opcert.backend import Node, Tensor, Unsupported, detours
from opcert_litert.model import BOOL, S32, Model, options, plain, shaped
from opcert_litert.operators.row import Codes, Row, Translator, along_last
from opcert_litert.serialization import element_type


def reduced(model: Model, op: str, x: Tensor, axes: Sequence[int]) -> Tensor:
    """A step of a composition, which keeps the axes. They count from the first."""
    like = shaped(x, [1 if axis in axes else size for axis, size in enumerate(x.shape)])
    return model.add(op, x, model.constant(axes), like=like, how=options("Reducer", keepDims=True))


def _reduction(op: str, for_bool: str = "") -> Translator:
    def translator(model: Model, node: Node, x: Tensor) -> Tensor:
        axes, how = model.constant(node.attrs["axes"]), options("Reducer", keepDims=node.attrs["keep_dims"])
        return model.add(for_bool if x.dtype == BOOL else op, x, axes, like=node.outputs[0], how=how)

    return translator


def _sum_square(model: Model, node: Node, x: Tensor) -> Tensor | Sequence[Tensor]:
    model.notes.add(detours.COMPOSED)
    return _reduction("SUM")(model, node, model.add("MUL", x, x))


def _search(op: str, table: str) -> Row:
    def translator(model: Model, node: Node, x: Tensor) -> Tensor:
        if node.attrs["last"]:
            raise Unsupported(f"LiteRT's {op} gives the first of tied elements")
        out, axis = node.outputs[0], node.attrs["axis"]
        shape = list(x.shape)
        del shape[axis]
        how = options(table, outputType=element_type(out.dtype))
        return model.reshape(model.add(op, x, model.constant(axis), like=shaped(out, shape), how=how), out.shape)

    return Row(translator, Codes.SHARED)


def _cumsum(model: Model, node: Node, x: Tensor) -> Tensor:
    how = options("Cumsum", exclusive=node.attrs["exclusive"], reverse=node.attrs["reverse"])
    return model.add("CUMSUM", x, model.constant(node.attrs["axis"]), like=x, how=how)


def _top_k(model: Model, node: Node, x: Tensor) -> Sequence[Tensor]:
    if not node.attrs["largest"]:
        raise Unsupported("LiteRT's TOPK_V2 takes only the largest elements")
    k = node.attrs["k"]

    def select(rows: Tensor) -> Sequence[Tensor]:
        shape = [*rows.shape[:-1], k]
        return model.add_several("TOPK_V2", rows, model.constant(k), like=[shaped(x, shape), plain(shape, S32)])

    values, indices = along_last(model, node, x, select)
    return values, model.cast(indices, node.outputs[1].dtype)


ROWS = {
    "reduce_sum": Row(_reduction("SUM"), Codes.ANY),
    "reduce_mean": Row(_reduction("MEAN"), Codes.ANY),
    "reduce_prod": Row(_reduction("REDUCE_PROD"), Codes.ANY),
    "reduce_max": Row(_reduction("REDUCE_MAX", "REDUCE_ANY"), Codes.CHOSEN),
    "reduce_min": Row(_reduction("REDUCE_MIN", "REDUCE_ALL"), Codes.CHOSEN),
    "reduce_sum_square": Row(_sum_square),
    "arg_max": _search("ARG_MAX", "ArgMax"),
    "arg_min": _search("ARG_MIN", "ArgMin"),
    "cumsum": Row(_cumsum),
    "top_k": Row(_top_k, Codes.SHARED),
}
