"""
kernel: int16 SUM, MEAN, AVERAGE_POOL_2D
fault: More than 65,536 large codes overflow the int32 sum.
input: the mean of 65,540 codes of 32767, scales 1
right: [32767]
seen: [-32765]
"""

from _model import REFERENCE, constant, filled, result, run, tensor

operands = [tensor([32767] * 65540, "int16", 1), constant([0], "int32")]
print(run(REFERENCE, "MEAN", operands, result([], "int16", 1), filled("ReducerOptions")))
