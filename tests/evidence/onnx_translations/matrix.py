"""Matrix products."""

import numpy as np

from onnx_translations import Call, Codes, require


def _gemm(a, b, c=None, alpha=1, beta=1, transA=0, transB=0):
    require(alpha == beta == 1 and (c is None or c.ndim < 2 or len(c) == 1))
    weights = b if transB else b.T
    return Call([a.T if transA else a, weights, c if c is None else np.broadcast_to(c.ravel(), len(weights))])


def _qlinear_matmul(a, a_scale, a_zero, b, b_scale, b_zero, *out):
    require(b.ndim == 2)
    return Call([Codes(a, a_scale, a_zero), Codes(b.T, b_scale, b_zero)], out=Codes(None, *out))


TRANSLATIONS = {
    "fully_connected": {"Gemm": _gemm, "QLinearMatMul": _qlinear_matmul},
}
