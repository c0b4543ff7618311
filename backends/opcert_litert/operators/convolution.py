"""Convolutions."""

from collections.abc import Callable
from typing import Any

import numpy as np
from ai_edge_litert.schema_py_generated import Padding

from opcert.backend import DTYPES, DType, Node, Tensor, Unsupported, detours
from opcert_litert.model import S32, Model, options, shaped
from opcert_litert.operators.row import Codes, Row
from opcert_litert.operators.windows import fitted, scheme, spans, window_fields


def has_kernel_weights(node: Node) -> bool:
    """uint8 throughout, or signed codes with weights whose zero point is 0, as the quantization specification asks."""
    x, weights = node.inputs[:2]
    assert x
    assert weights
    if x.dtype.name == "QASYMM8":
        return weights.dtype == x.dtype
    return weights.zero_point == 0


def bias_type(x: Tensor) -> DType:
    """Beside these codes."""
    return DTYPES["S64"] if x.dtype.name == "QSYMM16" else S32


def _bias(model: Model, x: Tensor, weights: Tensor, bias: Tensor | None, count: int) -> Tensor:
    """The kernels need one, so the converter gives zeros."""
    if bias:
        return bias
    if x.scale is None or weights.scale is None:
        return model.constant(np.zeros(count), x)
    scale = np.multiply(x.scale, weights.scale).tolist()
    like = Tensor("", (), bias_type(x), "constant", tuple(scale) if isinstance(scale, list) else scale)
    return model.constant(np.zeros(count), like)


def _windowed(model: Model, node: Node, x: Tensor, weights: Tensor) -> tuple[Tensor, dict[str, Any]]:
    """The input, padded if need be, and the options."""
    x, padding = fitted(model, x, spans(node, x, node.outputs[0], weights.shape[1:-1]))
    names = ("dilationWFactor", "dilationHFactor", "dilationDFactor")
    return x, window_fields(node, padding) | dict(zip(names, reversed(node.attrs["dilation"]), strict=False))


def _convolution(op: str, table: str, **ours_by_theirs: str) -> Callable[..., Tensor]:
    def translator(model: Model, node: Node, x: Tensor, weights: Tensor, bias: Tensor | None) -> Tensor:
        out = node.outputs[0]
        x, fields = _windowed(model, node, x, weights)
        how = options(table, **fields, **{theirs: node.attrs[ours] for theirs, ours in ours_by_theirs.items()})
        return model.add(op, x, weights, _bias(model, x, weights, bias, out.shape[-1]), like=out, how=how)

    return translator


def _conv3d(model: Model, node: Node, x: Tensor, weights: Tensor, bias: Tensor | None) -> Tensor:
    if node.attrs["groups"] != 1:
        raise Unsupported("LiteRT's CONV_3D has no groups")
    x, fields = _windowed(model, node, x, weights)
    operands = [x, model.transpose(weights, [1, 2, 3, 4, 0]), *filter(None, [bias])]
    return model.add("CONV_3D", *operands, like=node.outputs[0], how=options("Conv3D", **fields))


def _transpose_conv2d(model: Model, node: Node, x: Tensor, weights: Tensor, bias: Tensor | None) -> Tensor:
    """Its geometry is that of the convolution from its output to its input. Other pads are cut from a whole result."""
    if node.attrs["groups"] != 1 or node.attrs["dilation"] != (1, 1):
        raise Unsupported("LiteRT's TRANSPOSE_CONV has no groups and no dilation")
    out = node.outputs[0]
    geometry = spans(node, out, x, weights.shape[1:-1])

    def spread(like: Tensor, padding: int) -> Tensor:
        how = options("TransposeConv", **window_fields(node, padding))
        operands = [model.constant(like.shape), weights, x, *filter(None, [bias])]
        return model.add("TRANSPOSE_CONV", *operands, like=like, how=how)

    if (padding := scheme(geometry)) is not None:
        return spread(out, padding)
    model.notes.add(detours.COMPOSED)
    sizes = [each.size + max(each.excess, each.before) for each in geometry]
    whole = spread(shaped(out, [out.shape[0], *sizes, out.shape[-1]]), Padding.VALID)
    origin = model.constant([0, *(each.before for each in geometry), 0])
    return model.add("SLICE", whole, origin, model.constant(out.shape), like=out)


def _row(translator: Callable[..., Tensor]) -> Row:
    return Row(translator, Codes.ANY, has_kernel_weights, fuses=True)


ROWS = {
    "conv2d": _row(_convolution("CONV_2D", "Conv2D")),
    "depthwise_conv2d": _row(_convolution("DEPTHWISE_CONV_2D", "DepthwiseConv2D", depthMultiplier="multiplier")),
    "transpose_conv2d": _row(_transpose_conv2d),
    "conv3d": Row(_conv3d, fuses=True),
}
