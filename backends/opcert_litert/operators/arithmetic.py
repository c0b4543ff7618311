"""Arithmetic, comparisons and logic."""

from opcert.backend import Node, Tensor, Unsupported, detours
from opcert_litert.model import S32, Model, options
from opcert_litert.operators.clamps import fused
from opcert_litert.operators.row import Codes, Row, direct

_BYTES = ("S8", "U8")
"""Integers that the arithmetic kernels take as codes of scale 1, so that results are rounded and saturate."""


def _arithmetic(op: str, **fields: bool) -> Row:
    def translator(model: Model, node: Node, a: Tensor, b: Tensor) -> Tensor:
        out = node.outputs[0]
        if out.dtype.kind == "integer":
            _require_integers(op, node)
            a, b = model.cast(a, out.dtype), model.cast(b, out.dtype)
        return model.add(op, a, b, like=out, how=options(op.title(), fusedActivationFunction=fused(node), **fields))

    return Row(translator, Codes.ANY, fuses=True)


def _require_integers(op: str, node: Node) -> None:
    dtype = node.outputs[0].dtype
    if (op == "DIV" and dtype.name in (*_BYTES, "S16")) or (op, dtype.name) == ("SUB", "S16"):
        raise Unsupported(f"LiteRT's {op} takes {dtype.storage} only as quantized codes")
    overflow = "saturate" if dtype.name in _BYTES else "wrap"
    if node.attrs.get("overflow", overflow) != overflow:
        raise Unsupported(f"LiteRT's {dtype.storage} arithmetic can only {overflow}")


def wrapping(model: Model, op: str, node: Node, *inputs: Tensor) -> Tensor:
    """An operator whose integer results must wrap."""
    out = node.outputs[0]
    if out.dtype.name in _BYTES:
        raise Unsupported(f"LiteRT's {op} takes {out.dtype.storage} only as quantized codes")
    return model.add(op, *inputs, like=out)


def _comparison(op: str) -> Row:
    """The 8-bit kernels are for quantized operands."""

    def translator(model: Model, node: Node, *inputs: Tensor) -> Tensor:
        operands = (model.cast(each, S32) if each.dtype.name in _BYTES else each for each in inputs)
        return model.add(op, *operands, like=node.outputs[0])

    return Row(translator, Codes.ANY)


def _bitwise_and(model: Model, node: Node, a: Tensor, b: Tensor) -> Tensor:
    """StableHLO's operators do not broadcast."""
    shape = node.outputs[0].shape
    return model.add("STABLEHLO_AND", model.broadcast(a, shape), model.broadcast(b, shape))


def _bitwise_or(model: Model, node: Node, a: Tensor, b: Tensor) -> Tensor:
    model.notes.add(detours.COMPOSED)
    return model.add("BITWISE_XOR", model.add("BITWISE_XOR", a, b), _bitwise_and(model, node, a, b))


def _bitwise_not(model: Model, node: Node, x: Tensor) -> Tensor:
    return model.add("BITWISE_XOR", x, model.constant(255 if x.dtype.name == "U8" else -1, x))


_COMPARISONS = ("equal", "not_equal", "greater", "greater_equal", "less", "less_equal")

ROWS = {
    # The converter clears this flag, which asks for a kernel of 16-bit scales that are powers of two.
    "add": _arithmetic("ADD", potScaleInt16=False),
    "sub": _arithmetic("SUB", potScaleInt16=False),
    "mul": _arithmetic("MUL"),
    "div": _arithmetic("DIV"),
    "floor_div": Row(direct("FLOOR_DIV")),
    "maximum": Row(direct("MAXIMUM"), Codes.CHOSEN),
    "minimum": Row(direct("MINIMUM"), Codes.CHOSEN),
    "pow": Row(direct("POW")),
    "prelu": Row(direct("PRELU"), Codes.ANY),
    "squared_difference": Row(direct("SQUARED_DIFFERENCE"), Codes.ANY),
    **{name: _comparison(name.upper()) for name in _COMPARISONS},
    **{name: Row(direct(name.upper())) for name in ("logical_and", "logical_or", "logical_not", "bitwise_xor")},
    "bitwise_and": Row(_bitwise_and),
    "bitwise_or": Row(_bitwise_or),
    "bitwise_not": Row(_bitwise_not),
    "select": Row(direct("SELECT_V2"), Codes.CHOSEN),
}
