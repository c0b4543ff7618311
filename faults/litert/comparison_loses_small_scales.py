"""
kernel: Quantized comparisons
fault: Operands are rounded to multiples of 1/256 before they are compared.
input: int8 [1] > [0], scales 0.001
right: [True]
seen: [False]
"""

from _model import REFERENCE, result, run, tensor

x = [tensor([1], "int8", 0.001), tensor([0], "int8", 0.001)]
print(run(REFERENCE, "GREATER", x, result([1], "bool")))
