"""Pooling. What the 2-D kernels cannot do goes to STABLEHLO_REDUCE_WINDOW, as the converter sends it."""

import math
from collections.abc import Sequence
from functools import reduce

import numpy as np

from opcert.backend import Array, Node, Tensor, Unsupported, detours
from opcert_litert.model import Model, options
from opcert_litert.operators.clamps import activate
from opcert_litert.operators.row import Codes, Row
from opcert_litert.operators.windows import Span, amounts, fitted, padded, scheme, spans, window_fields
from opcert_litert.quantization import scalar


def _geometry(node: Node, x: Tensor) -> list[Span]:
    return spans(node, x, node.outputs[0], node.attrs["kernel"])


def _pool(model: Model, node: Node, op: str, x: Tensor, padding: int) -> Tensor:
    height, width = node.attrs["kernel"]
    how = options("Pool2D", filterHeight=height, filterWidth=width, **window_fields(node, padding))
    return model.add(op, x, like=node.outputs[0], how=how)


def _reduce_window(model: Model, node: Node, x: Tensor, op: str, start: float) -> Tensor:
    ones = (1,) * len(x.shape)
    how = options(
        "StablehloReduceWindow",
        windowDimensions=(1, *node.attrs["kernel"], 1),
        windowStrides=(1, *node.attrs["stride"], 1),
        baseDilations=ones,
        windowDilations=(1, *node.attrs.get("dilation", ones[2:]), 1),
        padding=sum(amounts(_geometry(node, x)), ()),
        bodySubgraphIndex=model.body(op, x.dtype),
    )
    return model.add("STABLEHLO_REDUCE_WINDOW", x, scalar(model, start, x), like=node.outputs[0], how=how)


def _max_pool(model: Model, node: Node, x: Tensor) -> Tensor:
    if node.attrs["dilation"] == (1, 1) and x.dtype.name not in ("S64", "S32", "S16"):
        return _pool(model, node, "MAX_POOL_2D", *fitted(model, x, _geometry(node, x), -math.inf))
    return activate(model, node, _reduce_window(model, node, x, "STABLEHLO_MAXIMUM", -math.inf))


def _counts(geometry: Sequence[Span], counted: Sequence[int]) -> Array:
    """Each window's divisor, with `counted` elements of padding on each side."""
    taps = []
    for each, before, after in zip(geometry, counted[::2], counted[1::2], strict=True):
        starts = np.arange(each.count) * each.stride - each.before
        taps.append(np.minimum(starts + each.extent, each.size + after) - np.maximum(starts, -before))
    return np.asarray(reduce(np.multiply.outer, taps))[..., None]


def _counted(node: Node) -> Sequence[int]:
    pads: Sequence[int] = node.attrs["pads"]
    return pads if node.attrs.get("count_padding") or node.attrs.get("divisor") == "padded" else [0] * len(pads)


def _mean_pool(model: Model, node: Node, op: str, x: Tensor) -> Tensor | None:
    """The kernels divide by the taps inside their input. None if no padding of that input gives the divisors."""
    geometry, counted = _geometry(node, x), _counted(node)
    if len(geometry) != 2:
        return None
    reached = sum(amounts(geometry)[1:-1], ())
    if (padding := scheme(geometry)) is not None and not any(map(min, reached, counted)):
        return _pool(model, node, op, x, padding)
    if all(far <= most for far, most in zip(reached, counted, strict=True)):
        return _pool(model, node, op, *padded(model, x, geometry))
    return None


def _mean_of_sums(model: Model, node: Node, x: Tensor) -> Tensor:
    model.notes.add(detours.COMPOSED)
    sums = _reduce_window(model, node, x, "STABLEHLO_ADD", 0)
    if node.attrs.get("divisor") == "none":
        return sums
    return model.add("DIV", sums, model.constant(_counts(_geometry(node, x), _counted(node)), x))


def _avg_pool(model: Model, node: Node, x: Tensor) -> Tensor:
    if result := _mean_pool(model, node, "AVERAGE_POOL_2D", x):
        return result
    if x.scale is not None:
        raise Unsupported("LiteRT's AVERAGE_POOL_2D cannot take these windows")
    return activate(model, node, _mean_of_sums(model, node, x))


def _l2_pool(model: Model, node: Node, x: Tensor) -> Tensor:
    if node.attrs["divisor"] != "none" and (result := _mean_pool(model, node, "L2_POOL_2D", x)):
        return result
    return activate(model, node, model.add("SQRT", _mean_of_sums(model, node, model.add("SQUARE", x))))


ROWS = {
    "max_pool2d": Row(_max_pool, Codes.CHOSEN, fuses=True),
    "max_pool3d": Row(_max_pool, Codes.CHOSEN, fuses=True),
    "avg_pool2d": Row(_avg_pool, Codes.SHARED, fuses=True),
    "avg_pool3d": Row(_avg_pool, fuses=True),
    "l2_pool2d": Row(_l2_pool, fuses=True),
}
