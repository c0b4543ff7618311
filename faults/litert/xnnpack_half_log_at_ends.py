"""
kernel: XNNPACK: LOG
fault: With AVX-512 FP16, float16 subnormals and the largest values are far off.
input: [65504] in float16
right: [11.09]
seen: [10.75]
"""

from _model import XNNPACK, result, run, tensor

print(run(XNNPACK, "LOG", [tensor([65504], "float16")], result([1], "float16")))
