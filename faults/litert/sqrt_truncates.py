"""
kernel: Quantized SQRT
fault: The result is truncated, not rounded.
input: int8 [8], scales 1
right: [3]
seen: [2]
"""

from _model import REFERENCE, result, run, tensor

print(run(REFERENCE, "SQRT", [tensor([8], "int8", 1)], result([1], "int8", 1)))
