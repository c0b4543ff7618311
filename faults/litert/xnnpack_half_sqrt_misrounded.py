"""
kernel: XNNPACK: SQRT
fault: A float16 result is not correctly rounded.
input: [7] in float16
right: [2.646]
seen: [2.645]
"""

from _model import XNNPACK, result, run, tensor

print(run(XNNPACK, "SQRT", [tensor([7], "float16")], result([1], "float16")))
