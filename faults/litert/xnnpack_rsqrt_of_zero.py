"""
kernel: XNNPACK: RSQRT
fault: Zero and subnormals give NaN.
input: [0]
right: [inf]
seen: [nan]
"""

from _model import XNNPACK, result, run, tensor

print(run(XNNPACK, "RSQRT", [tensor([0])], result([1])))
