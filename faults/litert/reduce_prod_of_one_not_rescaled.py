"""
kernel: Optimized quantized REDUCE_PROD
fault: Over an axis of size 1 the codes are copied, whatever the scales.
input: int16 [3], scale 1, output scale 0.5
right: [6]
seen: [3]
"""

from _model import OPTIMIZED, constant, filled, result, run, tensor

operands = [tensor([3], "int16", 1), constant([0], "int32")]
print(run(OPTIMIZED, "REDUCE_PROD", operands, result([], "int16", 0.5), filled("ReducerOptions")))
