"""scatter_nd with a reduction."""

import numpy as np

from proof.legal.storage import FLOATS, flushed, wide
from proof.legal.variants import on_codes

_COMBINE = {"add": np.add, "mul": np.multiply, "max": np.maximum, "min": np.minimum}


def _reduces(node):
    return node.attrs["reduction"] != "none"


def _one_by_one(node, x, indices, updates, backwards=False, in_memory=False, flushing=False):
    """In memory, as atomic operations work, each step is rounded to the tensor's type."""
    (out,), result = node.outputs, wide(x).copy()
    read = (lambda values: flushed(out, values)) if flushing else wide
    for pick in list(np.ndindex(indices.shape[:-1]))[:: -1 if backwards else 1]:
        place = tuple(indices[pick])
        value = read(_COMBINE[node.attrs["reduction"]](read(result[place]), read(updates[pick])))
        result[place] = value.astype(out.dtype.storage) if in_memory else value
    return result


on_codes("scatter_in_f32", "scatter_nd", FLOATS, _one_by_one, _reduces)
on_codes("scatter_backwards_in_memory", "scatter_nd", FLOATS, _one_by_one, _reduces, backwards=True, in_memory=True)
on_codes("scatter_flushing", "scatter_nd", FLOATS, _one_by_one, _reduces, in_memory=True, flushing=True)
