"""Operators that move elements."""

from collections.abc import Callable

from opcert.backend import Node
from opcert_opencl.attributes import FLAG, LAYOUT, NUMBER, Attribute, one_of, whole, wholes
from opcert_opencl.axes import as_nhwc, in_layout, is_nchw, normalized, plain, sizes, with_free_lane
from opcert_opencl.operator import Lowering, Operand, Operator, Sweep, one_sweep, present, require
from opcert_opencl.signatures import ALL, signatures
from opcert_opencl.templates import template

_PAD_MODES = ("constant", "reflect", "symmetric", "edge")
"""In the order of the enum in pad.cl."""


def _transpose(node: Node) -> Lowering:
    (x,) = present(node)
    moved = Operand(x, [normalized(axis, x) for axis in node.attrs["permutation"]])
    require(len(moved.axes) == len(set(moved.axes)) == len(x.shape), "the permutation must name each axis once")
    return one_sweep(sizes(moved), [moved])


def _concat(node: Node) -> Lowering:
    tensors = present(node)
    axis = normalized(node.attrs["axis"], tensors[0])
    outer, inner = tensors[0].shape[:axis], tensors[0].shape[axis + 1 :]
    sweeps, filled = [], 0
    for x in tensors:
        fits = len(x.shape) > axis and (x.shape[:axis], x.shape[axis + 1 :]) == (outer, inner)
        require(fits, "the inputs differ along another axis")
        sweeps.append(Sweep(x.shape, [plain(x)], {"shift": (*[0] * axis, filled)}))
        filled += x.shape[axis]
    return Lowering([(*outer, filled, *inner)], sweeps)


def _gather(node: Node) -> Lowering:
    x, indices = present(node)
    axis = normalized(node.attrs["axis"], x)
    require(x.shape[axis] or not indices.size, "there is nothing to index")
    picks = range(len(indices.shape))
    inputs = [
        with_free_lane(x, [*range(axis), *[None] * len(picks), *range(axis + 1, len(x.shape))], axis),
        Operand(indices, [*[None] * axis, *picks]),
    ]
    return one_sweep((*x.shape[:axis], *indices.shape, *x.shape[axis + 1 :]), inputs, size=x.shape[axis])


def _pad(node: Node) -> Lowering:
    (x,) = present(node)
    pads, mode = node.attrs["pads"], node.attrs["mode"]
    require(len(pads) == 2 * len(x.shape), "each axis needs two amounts")
    shape = []
    for size, before, after in zip(x.shape, pads[::2], pads[1::2], strict=True):
        amount = max(before, after)
        needed = {"constant": 0, "reflect": amount + 1, "symmetric": amount, "edge": 1}[mode]
        require(not amount or size >= needed, f"an axis of {size} is too short to pad by {amount} in mode {mode}")
        shape.append(before + size + after)
    last = [size - 1 for size in x.shape]
    return one_sweep(tuple(shape), [plain(x)], before=pads[::2], last=last, mode=_PAD_MODES.index(mode))


def _batch_to_space(node: Node) -> Lowering:
    x = as_nhwc(node, *present(node))
    batch, height, width, channels = sizes(x)
    (down, across), (top, bottom, left, right) = node.attrs["block"], node.attrs["crops"]
    images, rest = divmod(batch, down * across)
    require(not rest, "the block does not divide the batch")
    size = (height * down - top - bottom, width * across - left - right)
    require(min(size) >= 0, "the crops are larger than the image")
    shape = in_layout(node, images, size, channels)
    return one_sweep(shape, [x], nchw=is_nchw(node), cropped=(top, left), images=images)


def _depth_to_space(node: Node) -> Lowering:
    x = as_nhwc(node, *present(node))
    images, height, width, depth = sizes(x)
    block = node.attrs["block"]
    channels, rest = divmod(depth, block**2)
    require(not rest, "the block does not divide the channels")
    block_stride, channel_stride = (channels, 1) if node.attrs["order"] == "dcr" else (1, block**2)
    shape = in_layout(node, images, (height * block, width * block), channels)
    return one_sweep(shape, [x], nchw=is_nchw(node), block_stride=block_stride, channel_stride=channel_stride)


_SIGNATURES = signatures("T T", ALL)


def _moving(name: str, lower: Callable[[Node], Lowering], **attributes: Attribute) -> Operator:
    return Operator(["x"], _SIGNATURES, template(name), lower, attributes)


OPERATORS = {
    "transpose": Operator(["x"], _SIGNATURES, "$x", _transpose, {"permutation": wholes()}),
    "concat": Operator(["x"], _SIGNATURES, template("concat"), _concat, {"axis": whole()}, variadic=True),
    "gather": Operator(
        ["x", "indices"],
        signatures("T S32 T", ALL),
        template("gather"),
        _gather,
        {"axis": whole(), "negative_indices": FLAG},
    ),
    "pad": _moving("pad", _pad, pads=wholes(least=0), mode=one_of(*_PAD_MODES), value=NUMBER),
    "batch_to_space": _moving(
        "batch_to_space", _batch_to_space, block=wholes(2, least=1), crops=wholes(4, least=0), layout=LAYOUT
    ),
    "depth_to_space": _moving(
        "depth_to_space", _depth_to_space, block=whole(1), order=one_of("dcr", "crd"), layout=LAYOUT
    ),
}
