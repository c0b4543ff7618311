"""
kernel: int16 GREATER, GREATER_EQUAL, LESS, LESS_EQUAL
fault: Operands of different scales are accepted, and their codes are compared.
input: [2] at scale 1 > [1] at scale 4
right: [False]
seen: [True]
"""

from _model import REFERENCE, result, run, tensor

print(run(REFERENCE, "GREATER", [tensor([2], "int16", 1), tensor([1], "int16", 4)], result([1], "bool")))
