"""
kernel: REDUCE_MAX, REDUCE_MIN
fault: They start from the last finite float, not from infinity.
input: the maximum of shape [0]
right: [-inf]
seen: [-3.4028235e+38]
"""

from _model import REFERENCE, constant, filled, result, run

print(run(REFERENCE, "REDUCE_MAX", [result([0]), constant([0], "int32")], result([]), filled("ReducerOptions")))
