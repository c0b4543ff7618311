"""
kernel: XNNPACK: LOGISTIC
fault: With AVX-512, a huge argument gives NaN.
input: [2^127]
right: [1.0]
seen: [nan]
"""

from _model import XNNPACK, result, run, tensor

print(run(XNNPACK, "LOGISTIC", [tensor([2.0**127])], result([1])))
