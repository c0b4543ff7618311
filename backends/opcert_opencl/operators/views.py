"""Operators whose outputs are walks over x. They all run one kernel."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from math import prod

from opcert.backend import Node, Shape, Tensor
from opcert_opencl.attributes import LAYOUT, Attribute, one_of, whole, wholes
from opcert_opencl.axes import as_nhwc, in_layout, is_nchw, normalized, padded_shape, sizes
from opcert_opencl.operator import Lowering, Operator, Sweep, present, require
from opcert_opencl.signatures import ALL, signatures
from opcert_opencl.templates import template
from opcert_opencl.walks import Walk, in_rows, width


def _sweep(x: Tensor, walk: Walk, shape: Shape, extent: Shape, output: int = 0) -> Sweep:
    """Where the extent is larger than the walk, the walk repeats."""
    period = (*padded_shape(walk.sizes), 1, 1)
    parameters = {"walk": walk.lanes, "period": period, "width": width(x), "shape": padded_shape(shape)}
    return Sweep(extent, [in_rows(x)], parameters, output)


def _walked(x: Tensor, walks: Sequence[Walk]) -> Lowering:
    """An output for each walk, in its shape."""
    sweeps = [_sweep(x, walk, walk.sizes, walk.sizes, output) for output, walk in enumerate(walks)]
    return Lowering([walk.sizes for walk in walks], sweeps)


def _reshaped(x: Tensor, walk: Walk, shape: Shape) -> Lowering:
    return Lowering([shape], [_sweep(x, walk, shape, walk.sizes)])


def _copy(node: Node, x: Tensor) -> Lowering:
    return _walked(x, [Walk.over(x.shape)])


def _transpose(node: Node, x: Tensor) -> Lowering:
    order = [normalized(axis, x) for axis in node.attrs["permutation"]]
    require(len(order) == len(set(order)) == len(x.shape), "the permutation must name each axis once")
    return _walked(x, [Walk.over(x.shape).along(order)])


def _reshape(node: Node, x: Tensor) -> Lowering:
    shape = node.attrs["new_shape"]
    if -1 in shape:
        known = -prod(shape)
        require(shape.count(-1) == 1 and known, "the size that -1 stands for is not determined")
        shape = tuple(x.size // known if size == -1 else size for size in shape)
    require(prod(shape) == x.size, f"{x.size} elements do not fill the new shape")
    return _walked(x, [Walk.over(shape)])


def _reverse(node: Node, x: Tensor) -> Lowering:
    axes, walk = [normalized(axis, x) for axis in node.attrs["axes"]], Walk.over(x.shape)
    require(len(set(axes)) == len(axes), "an axis is named twice")
    for axis in axes:
        walk = walk.taking(axis, range(x.shape[axis])[::-1])
    return _walked(x, [walk])


def _tile(node: Node, x: Tensor) -> Lowering:
    repeats = node.attrs["repeats"]
    require(len(repeats) == len(x.shape), "each axis needs a count")
    shape = tuple(size * count for size, count in zip(x.shape, repeats, strict=True))
    return Lowering([shape], [_sweep(x, Walk.over(x.shape), shape, shape)])


def _broadcast_to(node: Node, x: Tensor) -> Lowering:
    shape = node.attrs["new_shape"]
    own = (1,) * (len(shape) - len(x.shape)) + x.shape
    fits = len(own) == len(shape) and all(size in (1, wanted) for size, wanted in zip(own, shape, strict=True))
    require(fits, "x does not broadcast to the new shape")
    return Lowering([shape], [_sweep(x, Walk.over(own), shape, shape)])


def _split(node: Node, x: Tensor) -> Lowering:
    axis, edges = normalized(node.attrs["axis"], x), [0, *accumulate(node.attrs["sizes"])]
    require(edges[-1] == x.shape[axis], f"the sizes add up to {edges[-1]}, not {x.shape[axis]}")
    return _walked(x, [Walk.over(x.shape).taking(axis, range(*ends)) for ends in pairwise(edges)])


def _unstack(node: Node, x: Tensor) -> Lowering:
    axis, count = normalized(node.attrs["axis"], x), len(node.outputs)
    require(x.shape[axis] == count, f"there are {count} outputs, not {x.shape[axis]}")
    others = [each for each in range(len(x.shape)) if each != axis]
    return _walked(x, [Walk.over(x.shape).taking(axis, range(at, at + 1)).along(others) for at in range(count)])


def _channel_shuffle(node: Node, x: Tensor) -> Lowering:
    axis, groups = normalized(node.attrs["axis"], x), node.attrs["groups"]
    members, rest = divmod(x.shape[axis], groups)
    require(not rest, "the groups do not divide the channels")
    walk = Walk.over((prod(x.shape[:axis]), groups, members, prod(x.shape[axis + 1 :])))
    return _reshaped(x, walk.along((0, 2, 1, 3)), x.shape)


def _blocks(node: Node, x: Tensor, deep: Sequence[int], to_space: bool) -> Lowering:
    """`deep` is the shape in NHWC with the blocks in the channels. A block's rows are i, and its columns j."""
    (images, height, across, depth), block = deep, node.attrs["block"]
    channels = depth // block**2
    size = {"n": images, "h": height, "w": across, "c": channels, "i": block, "j": block}
    packed = "ijc" if node.attrs["order"] == "dcr" else "cij"
    in_depth, in_space = (f"n{packed}hw", "nchiwj") if is_nchw(node) else (f"nhw{packed}", "nhiwjc")
    if to_space:
        before, after, shape = in_depth, in_space, in_layout(node, images, (height * block, across * block), channels)
    else:
        before, after, shape = in_space, in_depth, in_layout(node, images, (height, across), depth)
    return _reshaped(x, Walk.over(tuple(size[letter] for letter in before)).along(map(before.index, after)), shape)


def _depth_to_space(node: Node, x: Tensor) -> Lowering:
    deep = sizes(as_nhwc(node, x))
    require(deep[3] % node.attrs["block"] ** 2 == 0, "the block does not divide the channels")
    return _blocks(node, x, deep, to_space=True)


def _space_to_depth(node: Node, x: Tensor) -> Lowering:
    (images, height, across, channels), block = sizes(as_nhwc(node, x)), node.attrs["block"]
    require(height % block == across % block == 0, "the block does not divide the image")
    return _blocks(node, x, (images, height // block, across // block, channels * block**2), to_space=False)


_VIEW = template("view")
_BLOCKS = {"block": whole(1), "order": one_of("dcr", "crd"), "layout": LAYOUT}


def _view(lower: Callable[[Node, Tensor], Lowering], **attributes: Attribute) -> Operator:
    return Operator(["x"], signatures("T T", ALL), _VIEW, lambda node: lower(node, *present(node)), attributes)


OPERATORS = {
    "transpose": _view(_transpose, permutation=wholes()),
    "copy": _view(_copy),
    "reshape": _view(_reshape, new_shape=wholes(least=-1)),
    "reverse": _view(_reverse, axes=wholes()),
    "tile": _view(_tile, repeats=wholes(least=0)),
    "broadcast_to": _view(_broadcast_to, new_shape=wholes(least=0)),
    "split": _view(_split, axis=whole(), sizes=wholes(least=0)),
    "unstack": _view(_unstack, axis=whole()),
    "channel_shuffle": _view(_channel_shuffle, groups=whole(1), axis=whole()),
    "depth_to_space": _view(_depth_to_space, **_BLOCKS),
    "space_to_depth": _view(_space_to_depth, **_BLOCKS),
}
