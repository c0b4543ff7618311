"""
kernel: XNNPACK: EXP
fault: A float16 result never falls below 2^-15.
input: [-100] in float16
right: [0.0]
seen: [3.05e-05]
"""

from _model import XNNPACK, result, run, tensor

print(run(XNNPACK, "EXP", [tensor([-100], "float16")], result([1], "float16")))
