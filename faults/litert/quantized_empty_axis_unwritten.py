"""
kernel: Quantized SUM, REDUCE_PROD
fault: Over an empty axis the output is left unwritten. The reference SUM writes 0, not the zero point.
input: the int8 sum of shape [0], into an output that holds 7
right: [0]
seen: [7]
"""

from _model import OPTIMIZED, constant, filled, result, run, tensor

operands = [result([0], "int8", 1), constant([0], "int32")]
print(run(OPTIMIZED, "SUM", operands, tensor(7, "int8", 2), filled("ReducerOptions")))
