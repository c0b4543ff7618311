"""
kernel: Quantized DIV
fault: A small quotient is shifted by more than 31 bits, and a huge one by less than 0, which gives any code.
input: int8 [1] / [10], scales 1
right: [0]
seen: [127]
"""

from _model import REFERENCE, filled, result, run, tensor

x = [tensor([1], "int8", 1), tensor([10], "int8", 1)]
print(run(REFERENCE, "DIV", x, result([1], "int8", 1), filled("DivOptions")))
