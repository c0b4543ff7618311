"""
kernel: Quantized REDUCE_PROD
fault: Each partial product is rounded to a whole code, so a small one is lost.
input: int16 [1, 1, 1, 1000], scale 1, output scale 100
right: [10]
seen: [0]
"""

from _model import REFERENCE, constant, filled, result, run, tensor

operands = [tensor([1, 1, 1, 1000], "int16", 1), constant([0], "int32")]
print(run(REFERENCE, "REDUCE_PROD", operands, result([], "int16", 100), filled("ReducerOptions")))
