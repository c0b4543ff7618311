"""Gathering, scattering and slicing."""

import torch

from opcert.backend import Node
from opcert_torch.operators.row import COMPOSED, Call, Kernel, Row, Value, also_quantized

_REDUCTIONS = {"mul": "prod", "max": "amax", "min": "amin"}


def _selects(node: Node) -> bool:
    """index_select takes a vector of indices, none of them negative."""
    return len(node.tensors[1].shape) == 1 and not node.attrs["negative_indices"]


def _gather(call: Call, x: Value, indices: Value) -> Value:
    return x[(*[slice(None)] * (call.attrs["axis"] % x.ndim), indices)]


def _gather_nd(call: Call, x: Value, indices: Value) -> Value:
    """Each batch axis is indexed by its own positions."""
    batches = [
        torch.arange(size, device=x.device).view(size, *[1] * (indices.ndim - 2 - axis))
        for axis, size in enumerate(x.shape[: call.attrs["batch_dims"]])
    ]
    return x[(*batches, *indices.unbind(-1))]


def _scatter(call: Call, x: Value, indices: Value, updates: Value) -> Value:
    out: Value = call.out.copy_(x)
    return out.index_put_(indices.unbind(-1), updates, accumulate=call.attrs["reduction"] == "add")


def _scatter_reduce(call: Call, x: Value, indices: Value, updates: Value) -> Value:
    """scatter_reduce indexes one axis, so the elements are numbered."""
    places = torch.arange(x.numel(), device=x.device).view(x.shape)[indices.unbind(-1)]
    reduced = x.flatten().scatter_reduce(0, places.flatten(), updates.flatten(), _REDUCTIONS[call.attrs["reduction"]])
    return reduced.view(x.shape)


def _slice(call: Call, x: Value, origin: Value | None) -> Value:
    """There is no negative step, so such a slice is taken from the mirror image, where position p is ~p."""
    for index, (axis, start, end, step) in enumerate(
        zip(*(call.attrs[name] for name in ("axes", "starts", "ends", "steps")), strict=True)
    ):
        start, end = (start, end) if origin is None else (int(origin[index]), None)
        if step < 0:
            x, start, end = x.flip(axis), ~start, None if end is None else ~end
        x = torch.ops.aten.slice(x, axis, start, end, abs(step))
        x = x if origin is None else x.narrow(axis, 0, call.out_shape[axis])
    return x


ROWS: dict[str, Row] = {
    "gather": [
        *also_quantized(
            Kernel(
                lambda call, x, indices: torch.index_select(x, call.attrs["axis"], indices, out=call.out),
                "out",
                _selects,
                "codes",
            )
        ),
        Kernel(_gather, operands="codes"),
    ],
    "gather_nd": [Kernel(_gather_nd, operands="codes")],
    "scatter_nd": [
        Kernel(_scatter, "in_place", lambda node: node.attrs["reduction"] not in _REDUCTIONS, "codes"),
        Kernel(_scatter_reduce, notes=COMPOSED),
    ],
    "slice": [
        Kernel(_slice, "out", lambda node: all(step > 0 for step in node.attrs["steps"]), "codes"),
        Kernel(_slice, "out", operands="codes", notes=COMPOSED),
    ],
}
