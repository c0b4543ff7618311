"""
kernel: XNNPACK: QUANTIZE
fault: From float16, a scale whose reciprocal is beyond float16 turns zero into the least code.
input: [0] in float16 to int8, scale 2^-16
right: [0]
seen: [-128]
"""

from _model import XNNPACK, result, run, tensor

print(run(XNNPACK, "QUANTIZE", [tensor([0], "float16")], result([1], "int8", 2**-16)))
