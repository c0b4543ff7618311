"""
kernel: QUANTIZE, quantized SQRT
fault: A float of 2^31 steps or more overflows an int32 instead of saturating.
input: QUANTIZE of [3e9] to int8, scale 1
right: [127]
seen: [-128]
"""

from _model import OPTIMIZED, result, run, tensor

print(run(OPTIMIZED, "QUANTIZE", [tensor([3e9])], result([1], "int8", 1)))
