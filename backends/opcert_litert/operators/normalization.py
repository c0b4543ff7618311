"""Normalizations. LiteRT has kernels for two of them; the rest are composed."""

import math
from collections.abc import Sequence

from opcert.backend import Node, Tensor, Unsupported, detours
from opcert_litert.model import Model, options, shaped
from opcert_litert.operators.reduction import reduced
from opcert_litert.operators.row import Codes, Row, along_last, axis_of, has_fixed_codes

_L2_EPSILON = 1e-12
"""L2_NORMALIZATION has no such option, and keeps the norm from falling below 1e-6."""


def _over_root(model: Model, node: Node, x: Tensor, square: Tensor) -> Tensor:
    model.notes.add(detours.COMPOSED)
    guarded = model.add("ADD", square, model.constant(node.attrs["epsilon"], x))
    return model.add("MUL", x, model.add("RSQRT", guarded))


def _affine(model: Model, x: Tensor, scale: Tensor | None, offset: Tensor | None = None) -> Tensor:
    x = model.add("MUL", x, scale) if scale else x
    return model.add("ADD", x, offset) if offset else x


def _over_rms(model: Model, node: Node, x: Tensor, axes: Sequence[int]) -> Tensor:
    if x.dtype.name == "F16":
        raise Unsupported("LiteRT has no such operator, and squares between its parts would overflow F16")
    return _over_root(model, node, x, reduced(model, "MEAN", model.add("SQUARE", x), axes))


def _standardized(model: Model, node: Node, x: Tensor, axes: Sequence[int]) -> Tensor:
    return _over_rms(model, node, model.add("SUB", x, reduced(model, "MEAN", x, axes)), axes)


def _batch_norm(model: Model, node: Node, x: Tensor, mean: Tensor, variance: Tensor, *affine: Tensor) -> Tensor:
    return _affine(model, _over_root(model, node, model.add("SUB", x, mean), variance), *affine)


def _layer_norm(model: Model, node: Node, x: Tensor, *affine: Tensor | None) -> Tensor:
    return _affine(model, _standardized(model, node, x, range(axis_of(node, x), len(x.shape))), *affine)


def _rms_norm(model: Model, node: Node, x: Tensor, scale: Tensor | None) -> Tensor:
    return _affine(model, _over_rms(model, node, x, range(axis_of(node, x), len(x.shape))), scale)


def _instance_norm(model: Model, node: Node, x: Tensor, *affine: Tensor | None) -> Tensor:
    return _affine(model, _standardized(model, node, x, range(1, len(x.shape) - 1)), *affine)


def _group_norm(model: Model, node: Node, x: Tensor, *affine: Tensor | None) -> Tensor:
    groups = node.attrs["groups"]
    grouped = model.reshape(x, [x.shape[0], math.prod(x.shape[1:-1]), groups, x.shape[-1] // groups])
    return _affine(model, model.reshape(_standardized(model, node, grouped, [1, 3]), x.shape), *affine)


def _has_l2_kernel(node: Node) -> bool:
    return math.isclose(node.attrs["epsilon"], _L2_EPSILON, rel_tol=1e-6)


def _l2_norm(model: Model, node: Node, x: Tensor) -> Tensor | Sequence[Tensor]:
    out, how = node.outputs[0], options("L2Norm")
    if _has_l2_kernel(node):
        return along_last(
            model, node, x, lambda rows: [model.add("L2_NORMALIZATION", rows, like=shaped(out, rows.shape), how=how)]
        )
    model.notes.add(detours.COMPOSED)
    total = reduced(model, "SUM", model.add("SQUARE", x), [axis_of(node, x)])
    return model.add(
        "MUL", x, model.add("RSQRT", model.add("MAXIMUM", total, model.constant(node.attrs["epsilon"], x)))
    )


def _local_response_norm(model: Model, node: Node, x: Tensor) -> Tensor:
    attrs = node.attrs
    if attrs["window"] == "within":
        raise Unsupported("LiteRT's LOCAL_RESPONSE_NORMALIZATION works only across channels")
    alpha = attrs["alpha"] / (2 * attrs["radius"] + 1 if attrs["averaged"] else 1)
    how = options(
        "LocalResponseNormalization", radius=attrs["radius"], bias=attrs["bias"], alpha=alpha, beta=attrs["beta"]
    )
    return model.add("LOCAL_RESPONSE_NORMALIZATION", x, how=how)


ROWS = {
    "batch_norm": Row(_batch_norm),
    "layer_norm": Row(_layer_norm),
    "rms_norm": Row(_rms_norm),
    "instance_norm": Row(_instance_norm),
    "group_norm": Row(_group_norm),
    "l2_norm": Row(_l2_norm, Codes.ANY, lambda node: _has_l2_kernel(node) and has_fixed_codes(node, 2, -1)),
    "local_response_norm": Row(_local_response_norm),
}
