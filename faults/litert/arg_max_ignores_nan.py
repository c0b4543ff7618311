"""
kernel: ARG_MAX, ARG_MIN
fault: A NaN does not win. LiteRT leaves this open; our contract does not.
input: [1, NaN]
right: [1]
seen: [0]
"""

from _model import REFERENCE, constant, filled, nan, result, run, tensor

options = filled("ArgMaxOptions", outputType=2)  # int32
print(run(REFERENCE, "ARG_MAX", [tensor([1, nan]), constant(0, "int32")], result([], "int32"), options))
