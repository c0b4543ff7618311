"""
kernel: Quantized comparisons
fault: With a scale above 1 all operands compare as equal. A scale of exactly 1 aborts the process.
input: int8 [1] > [0], scales 2
right: [True]
seen: [False]
"""

from _model import REFERENCE, result, run, tensor

x = [tensor([1], "int8", 2), tensor([0], "int8", 2)]
print(run(REFERENCE, "GREATER", x, result([1], "bool")))
