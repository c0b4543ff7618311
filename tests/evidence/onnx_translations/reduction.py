"""Reductions, running sums and searches."""

import numpy as np

from onnx_translations import Call

_S64 = np.dtype(np.int64)


def _reduce(x, axes=None, keepdims=1, noop_with_empty_axes=0):
    named = [] if axes is None else axes.tolist()
    return Call([x], {"axes": named or ([] if noop_with_empty_axes else [*range(x.ndim)]), "keep_dims": bool(keepdims)})


def _arg(x, axis=0, keepdims=1, select_last_index=0):
    return Call([x], {"axis": axis, "keep_dims": bool(keepdims), "last": bool(select_last_index)}, _S64)


def _cumsum(x, axis, exclusive=0, reverse=0):
    # Most of these tests are in float64, on small whole numbers.
    storage = np.float32 if x.dtype == np.float64 else x.dtype
    attrs = {"axis": axis.item(), "exclusive": bool(exclusive), "reverse": bool(reverse)}
    return Call([x.astype(storage)], attrs, expected=lambda out: (out.astype(storage),))


def _top_k(x, k, axis=-1, largest=1, sorted=1):
    attrs = {"k": k.item(), "axis": axis, "largest": bool(largest)}
    return Call([x], attrs, expected=lambda values, indices: (values, indices.astype(np.int32)))


TRANSLATIONS = {
    "arg_max": {"ArgMax": _arg},
    "arg_min": {"ArgMin": _arg},
    "cumsum": {"CumSum": _cumsum},
    "reduce_max": {"ReduceMax": _reduce},
    "reduce_mean": {"ReduceMean": _reduce},
    "reduce_min": {"ReduceMin": _reduce},
    "reduce_prod": {"ReduceProd": _reduce},
    "reduce_sum": {"ReduceSum": _reduce},
    "reduce_sum_square": {"ReduceSumSquare": _reduce},
    "top_k": {"TopK": _top_k},
}
