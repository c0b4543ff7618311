"""The precision that LiteRT's kernels give up by design. docs/litert.md names the source of each entry."""

_WEIGHTED = ("conv2d", "depthwise_conv2d", "transpose_conv2d", "fully_connected")
_PRODUCTS = (*_WEIGHTED, "matmul", "gemm")
_REQUANTIZING_FIRST = ("max_pool2d", "pad", "concat", "reduce_max", "reduce_min")
_TABLES = ("exp", "log", "rsqrt", "gelu", "sigmoid", "tanh")

_OWN = {
    "one_step": [*(f"{op}/QSYMM16*" for op in (*_WEIGHTED, "matmul")), "reduce_mean/Q*", "l2_norm/QASYMM8*"],
    "narrow_accumulator": ["avg_pool3d/QSYMM16"],
    "fast_math": [f"{op}/QSYMM16" for op in _TABLES],
}
_XNNPACK = {
    "one_step": [
        "quantize/QASYMM8-to-QASYMM8",
        "quantize/QASYMM8_SIGNED-to-QASYMM8_SIGNED",
        *(f"{op}/QASYMM8*" for op in ("leaky_relu", *_REQUANTIZING_FIRST)),
    ],
    "narrow_accumulator": [f"{op}/F16" for op in (*_PRODUCTS, "attention", "avg_pool2d")],
}

ALLOWANCES = {"reference": _OWN, "optimized": _OWN, "xnnpack": _XNNPACK}
