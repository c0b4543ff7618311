"""
kernel: XNNPACK: REDUCE_MAX, REDUCE_MIN
fault: A NaN may be dropped.
input: the maximum of [NaN, 1]
right: [nan]
seen: [1.0]
"""

from _model import XNNPACK, constant, filled, nan, result, run, tensor

print(run(XNNPACK, "REDUCE_MAX", [tensor([nan, 1]), constant([0], "int32")], result([]), filled("ReducerOptions")))
