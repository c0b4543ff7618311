"""A pool with one large window over all of its input has too few outputs for a work item each, so it is reduced."""

from dataclasses import replace
from math import prod

from opcert.backend import Node
from opcert_opencl.limits import limits
from opcert_opencl.operator import present

REDUCTIONS = {
    "max_pool2d": "reduce_max",
    "max_pool3d": "reduce_max",
    "avg_pool2d": "reduce_mean",
    "avg_pool3d": "reduce_mean",
}
_LARGE_WINDOW = 49


def as_reduction(node: Node) -> list[Node]:
    """A reduction and any activation behind it, or else the node itself."""
    attrs, op = node.attrs, REDUCTIONS.get(node.op)
    if not op or prod(attrs["kernel"]) <= _LARGE_WINDOW or any(attrs["pads"]):
        return [node]
    axes = tuple(axis for axis, letter in enumerate(attrs["layout"]) if letter in "DHW")
    if attrs["kernel"] != tuple(present(node)[0].shape[axis] for axis in axes):
        return [node]
    reduction = replace(node, op=op, attrs={"axes": axes, "keep_dims": True})
    if attrs["activation"] == "none":
        return [reduction]
    (out,), (low, high) = node.outputs, limits(node).values()
    pooled = replace(out, name=f"<pooled for {out.name}>", role="temporary", alias=None)
    clamp = replace(node, op="clamp", inputs=(pooled,), attrs={"min": low, "max": high})
    return [replace(reduction, outputs=(pooled,)), clamp]
