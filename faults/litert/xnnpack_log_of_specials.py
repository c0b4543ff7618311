"""
kernel: XNNPACK: LOG
fault: NaN and infinity give a finite number.
input: whether the results for [NaN, infinity] in float16 are finite
right: [False, False]
seen: [True, True]
"""

from _model import XNNPACK, inf, nan, result, run, tensor

print([abs(each) < inf for each in run(XNNPACK, "LOG", [tensor([nan, inf], "float16")], result([2], "float16"))])
