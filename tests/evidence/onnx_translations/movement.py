"""Movement and sources."""

import numpy as np

from onnx_translations import Call, require, same


def _pad(x, pads, value=None, axes=None, mode="constant"):
    amounts = np.zeros((x.ndim, 2), int)
    amounts[slice(None) if axes is None else axes] = pads.reshape(2, -1).T
    require(mode != "wrap" and amounts.min() >= 0 and (mode != "reflect" or (x.shape > amounts.T).all()))
    return Call([x], {"pads": amounts.ravel().tolist(), "mode": mode, "value": 0 if value is None else value.item()})


def _narrowed(indices):
    """Only some of our signatures have S64 indices."""
    return indices.astype(np.int32)


def _gather_nd(x, indices, batch_dims=0):
    return Call([x, _narrowed(indices)], {"batch_dims": batch_dims, "negative_indices": True})


def _scatter_nd(x, indices, updates, reduction="none"):
    require(reduction in ("none", "add", "mul", "max", "min"))
    return Call([x, _narrowed(indices), updates], {"reduction": reduction, "negative_indices": True})


def _slice(x, starts, ends, axes=None, steps=None):
    axes, steps = np.arange(len(starts)) if axes is None else axes, np.ones_like(starts) if steps is None else steps
    attrs = {"axes": axes, "starts": starts, "ends": ends, "steps": steps}
    return Call([x, None], {name: each.tolist() for name, each in attrs.items()})


def _split(x, split=None, axis=0, num_outputs=None):
    require(split is not None)
    return Call([x], {"axis": axis, "sizes": split.tolist()})


def _reshape(x, shape, allowzero=0):
    require(allowzero or shape.all())
    return Call([x], {"new_shape": shape.tolist()})


def _expand(x, shape):
    require(np.broadcast_shapes(x.shape, tuple(shape)) == tuple(shape))
    return Call([x], {"new_shape": shape.tolist()})


def _identity(x):
    require(isinstance(x, np.ndarray))
    return Call([x])


def _shape(x, **part):
    require(not part)
    return Call([x], out=np.dtype(np.int64))


def _range(start, limit, delta, **_):
    return Call([], {"start": start.item(), "limit": limit.item(), "step": delta.item()}, start.dtype)


def _gather(x, indices, axis=0):
    return Call([x, _narrowed(indices)], {"axis": axis, "negative_indices": True})


def _blocks(x, blocksize, mode="DCR"):
    return Call([x], {"block": blocksize, "order": mode.lower(), "layout": "NCHW"})


def _constant_of_shape(shape, value):
    return Call([], {"shape": shape.tolist(), "value": value.item()}, value.dtype)


TRANSLATIONS = {
    "concat": {"Concat": same},
    "pad": {"Pad": _pad},
    "transpose": {"Transpose": lambda x, perm=None: Call([x], {"permutation": perm or [*range(x.ndim)][::-1]})},
    "gather": {"Gather": _gather},
    "depth_to_space": {"DepthToSpace": _blocks},
    "space_to_depth": {"SpaceToDepth": _blocks},
    "gather_nd": {"GatherND": _gather_nd},
    "scatter_nd": {"ScatterND": _scatter_nd},
    "slice": {"Slice": _slice},
    "split": {"Split": _split},
    "reshape": {"Reshape": _reshape},
    "tile": {"Tile": lambda x, repeats: Call([x], {"repeats": repeats.tolist()})},
    "broadcast_to": {"Expand": _expand},
    "copy": {"Identity": _identity},
    "shape": {"Shape": _shape},
    "range": {"Range": _range},
    "constant": {"Constant": lambda value: Call([value])},
    "fill": {"ConstantOfShape": _constant_of_shape},
}
