"""
kernel: XNNPACK: EXP
fault: NaN gives a number.
input: [NaN]
right: [nan]
seen: [0.0]
"""

from _model import XNNPACK, nan, result, run, tensor

print(run(XNNPACK, "EXP", [tensor([nan])], result([1])))
