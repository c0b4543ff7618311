"""
kernel: XNNPACK: BATCH_MATMUL
fault: The delegate takes an empty product, and then the model does not load.
input: shapes [0, 1] and [1, 1]
right: []
seen: RuntimeError
"""

from _model import XNNPACK, filled, result, run, tensor

print(run(XNNPACK, "BATCH_MATMUL", [result([0, 1]), tensor([[1]])], result([0, 1]), filled("BatchMatMulOptions")))
