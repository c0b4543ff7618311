"""
kernel: XNNPACK: MAXIMUM, MINIMUM
fault: A NaN in the first operand is dropped.
input: the maximum of [NaN, 1] and [1, NaN]
right: [nan, nan]
seen: [1.0, nan]
"""

from _model import XNNPACK, nan, result, run, tensor

print(run(XNNPACK, "MAXIMUM", [tensor([nan, 1]), tensor([1, nan])], result([2])))
