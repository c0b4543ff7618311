"""
kernel: XNNPACK: QUANTIZE
fault: From float16, a scale whose reciprocal is beyond float16 turns zero into the least or the greatest code.
input: whether [0] in float16 becomes the int8 code 0, scale 2^-16
right: True
seen: False
"""

from _model import XNNPACK, result, run, tensor

print(run(XNNPACK, "QUANTIZE", [tensor([0], "float16")], result([1], "int8", 2**-16)) == [0])
