"""`math=relaxed`: the device's own exponential, whose accuracy OpenCL leaves open.

The compiler's -cl-fast-relaxed-math is no part of it. That makes NaN and infinity undefined, and lets sums that must
be exact be reordered.
"""

PREAMBLE = "#undef exp\n#define exp native_exp\n"
OPERATORS = ("exp", "sigmoid", "silu", "gelu", "softplus", "softmax", "log_softmax", "attention")
"""Those that call it."""
ALLOWANCES = {"fast_math": [*OPERATORS, "chain_*"]}
