"""
kernel: XNNPACK: SIN, COS
fault: With AVX-512 FP16, a float16 argument above about 800 is reduced wrongly.
input: the sine of 1613 in float16
right: [-0.9785]
seen: [0.9785]
"""

from _model import XNNPACK, result, run, tensor

print(run(XNNPACK, "SIN", [tensor([1613], "float16")], result([1], "float16")))
