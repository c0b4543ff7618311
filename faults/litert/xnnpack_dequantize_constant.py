"""
kernel: XNNPACK: DEQUANTIZE
fault: A dequantized int8 constant that is an output of the model fails to run.
input: the constant [1], scale 1
right: [1.0]
seen: RuntimeError
"""

from _model import XNNPACK, constant, result, run

print(run(XNNPACK, "DEQUANTIZE", [constant([1], "int8", 1)], result([1])))
