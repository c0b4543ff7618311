"""
kernel: REDUCE_MAX, REDUCE_MIN
fault: A NaN may be dropped.
input: the maximum of [1, NaN]
right: [nan]
seen: [1.0]
"""

from _model import REFERENCE, constant, filled, nan, result, run, tensor

print(run(REFERENCE, "REDUCE_MAX", [tensor([1, nan]), constant([0], "int32")], result([]), filled("ReducerOptions")))
