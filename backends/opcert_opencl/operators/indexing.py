"""Operators that find elements by indices that may arrive at run time."""

from collections.abc import Sequence
from math import prod

from opcert.backend import DTYPES, Node, Shape, Tensor
from opcert_opencl.attributes import FLAG, POSITIONS, one_of, whole, wholes
from opcert_opencl.axes import normalized, plain, with_free_lane
from opcert_opencl.operator import Lowering, Operand, Operator, one_sweep, present, require, zero
from opcert_opencl.signatures import ALL, signatures
from opcert_opencl.templates import template
from opcert_opencl.walks import Walk, in_rows, width

_REDUCTIONS = ("none", "add", "mul", "max", "min")
"""In the order of the enum in scatter.cl."""


def _moved(x: Tensor, walk: Walk, indices: Operand, axes: Sequence[int]) -> Lowering:
    """The walk, moved along these axes of x by each tuple of indices."""
    moves = Walk.over(x.shape).along(axes)
    require(all(moves.sizes) or not prod(walk.sizes), "there is nothing to index")
    tuples = {"depth": len(axes), "sizes": moves.sizes, "strides": moves.strides}
    return one_sweep(walk.sizes, [in_rows(x), indices], walk=walk.lanes, width=width(x), **tuples)


def _gather(node: Node) -> Lowering:
    x, indices = present(node)
    axis = normalized(node.attrs["axis"], x)
    picks = Operand(indices, [*[None] * axis, *range(len(indices.shape))])
    return _moved(x, Walk.over(x.shape).repeating(axis, indices.shape, replaced=1), picks, [axis])


def _tuples(x: Tensor, indices: Tensor, batch: int) -> tuple[Shape, int]:
    """The shape in which the tuples stand, and their length."""
    require(len(indices.shape) > batch, "the indices need an axis for the tuples")
    require(indices.shape[:batch] == x.shape[:batch], "x and the indices differ along a batch axis")
    depth = indices.shape[-1]
    require(1 <= depth <= len(x.shape) - batch, f"x cannot be indexed by tuples of {depth}")
    return indices.shape[:-1], depth


def _gather_nd(node: Node) -> Lowering:
    (x, indices), batch = present(node), node.attrs["batch_dims"]
    picks, depth = _tuples(x, indices, batch)
    walk = Walk.over(x.shape).repeating(batch, picks[batch:], replaced=depth)
    return _moved(x, walk, with_free_lane(indices, range(len(picks)), len(picks)), range(batch, batch + depth))


def _slice(node: Node) -> Lowering:
    x, *origin = present(node)
    axes = [normalized(axis, x) for axis in node.attrs["axes"]]
    starts, ends, steps = (node.attrs[name] for name in ("starts", "ends", "steps"))
    require(len(set(axes)) == len(axes), "an axis is named twice")
    require(len(axes) == len(starts) == len(ends) == len(steps), "each axis needs a start, an end and a step")
    require(all(steps), "a step is zero")
    walk = Walk.over(x.shape)
    for axis, start, end, step in zip(axes, starts, ends, steps, strict=True):
        window = range(x.shape[axis])[start:end:step]
        walk = walk.taking(axis, range(0, len(window) * step, step) if origin else window)
    if not origin:
        return _moved(x, walk, zero(DTYPES["S32"]), [])
    require(origin[0].shape == (len(axes),), "the origin needs a start for each of the axes")
    return _moved(x, walk, with_free_lane(origin[0], [], 0), axes)


def _scatter_nd(node: Node) -> Lowering:
    x, indices, updates = present(node)
    (picks, depth), reduction = _tuples(x, indices, 0), node.attrs["reduction"]
    require(updates.shape == picks + x.shape[depth:], f"the updates need the shape {picks + x.shape[depth:]}")
    require(reduction == "none" or x.dtype.kind in ("float", "integer"), f"{x.dtype.name} takes no reduction")
    require(all(x.shape[:depth]) or not indices.size, "there is nothing to index")
    return one_sweep(
        x.shape,
        [plain(x), in_rows(indices), in_rows(updates)],
        tuples=prod(picks),
        depth=depth,
        sizes=x.shape[:depth],
        slice=prod(x.shape[depth:]),
        width=width(updates),
        reduction=_REDUCTIONS.index(reduction),
    )


_GATHER = template("gather")
_GATHERED = signatures("T S32 T", ALL) | signatures("T S64 T", ALL)

OPERATORS = {
    "gather": Operator(["x", "indices"], _GATHERED, _GATHER, _gather, {"axis": whole(), "negative_indices": FLAG}),
    "gather_nd": Operator(
        ["x", "indices"], _GATHERED, _GATHER, _gather_nd, {"batch_dims": whole(0), "negative_indices": FLAG}
    ),
    "slice": Operator(
        ["x", "indices"],
        _GATHERED,
        _GATHER,
        _slice,
        {"axes": wholes(), "starts": POSITIONS, "ends": POSITIONS, "steps": POSITIONS},
        optional=1,
    ),
    "scatter_nd": Operator(
        ["x", "indices", "updates"],
        signatures("T S32 T T", ALL) | signatures("T S64 T T", ALL),
        template("scatter"),
        _scatter_nd,
        {"reduction": one_of(*_REDUCTIONS), "negative_indices": FLAG},
    ),
}
