"""Operators that join tensors, pad them or move blocks to and from the batch; and the table of all movement."""

from collections.abc import Callable

from opcert.backend import Node
from opcert_opencl.attributes import LAYOUT, NUMBER, Attribute, one_of, whole, wholes
from opcert_opencl.axes import as_nhwc, in_layout, is_nchw, normalized, plain, sizes
from opcert_opencl.operator import Lowering, Operand, Operator, Sweep, one_sweep, present, require
from opcert_opencl.operators import indexing, views
from opcert_opencl.signatures import ALL, signatures
from opcert_opencl.templates import template

_PAD_MODES = ("constant", "reflect", "symmetric", "edge")
"""In the order of the enum in pad.cl."""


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


def _stack(node: Node) -> Lowering:
    tensors, axis = present(node), node.attrs["axis"]
    shape, rank = tensors[0].shape, len(tensors[0].shape) + 1
    require(all(x.shape == shape for x in tensors), "the inputs differ in shape")
    require(-rank <= axis < rank, f"axis {axis} is out of range for rank {rank}")
    axis %= rank
    layers = [Operand(x, [*range(axis), None, *range(axis, rank - 1)]) for x in tensors]
    sweeps = [Sweep(sizes(x), [x], {"shift": (*[0] * axis, index)}) for index, x in enumerate(layers)]
    return Lowering([(*shape[:axis], len(tensors), *shape[axis:])], sweeps)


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


def _space_to_batch(node: Node) -> Lowering:
    x = as_nhwc(node, *present(node))
    images, height, width, channels = sizes(x)
    (down, across), (top, bottom, left, right) = node.attrs["block"], node.attrs["pads"]
    size, rests = zip(divmod(top + height + bottom, down), divmod(left + width + right, across), strict=True)
    require(not any(rests), "the block does not divide the padded image")
    shape = in_layout(node, images * down * across, size, channels)
    return one_sweep(shape, [x], nchw=is_nchw(node), before=(top, left), size=(height, width), images=images)


_SIGNATURES = signatures("T T", ALL)


def _moving(name: str, lower: Callable[[Node], Lowering], **attributes: Attribute) -> Operator:
    return Operator(["x"], _SIGNATURES, template(name), lower, attributes)


OPERATORS = {
    "concat": Operator(["x"], _SIGNATURES, template("concat"), _concat, {"axis": whole()}, variadic=True),
    "stack": Operator(["x"], _SIGNATURES, template("concat"), _stack, {"axis": whole()}, variadic=True),
    "pad": _moving("pad", _pad, pads=wholes(least=0), mode=one_of(*_PAD_MODES), value=NUMBER),
    "batch_to_space": _moving(
        "batch_to_space", _batch_to_space, block=wholes(2, least=1), crops=wholes(4, least=0), layout=LAYOUT
    ),
    "space_to_batch": _moving(
        "space_to_batch", _space_to_batch, block=wholes(2, least=1), pads=wholes(4, least=0), layout=LAYOUT
    ),
    **views.OPERATORS,
    **indexing.OPERATORS,
}
