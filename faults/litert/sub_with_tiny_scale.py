"""
kernel: SUB
fault: A tiny output scale gives about the zero point.
input: int8 [2] - [1], scales 1, output scale 1e-7
right: [127]
seen: [1]
"""

from _model import OPTIMIZED, filled, result, run, tensor

x = [tensor([2], "int8", 1), tensor([1], "int8", 1)]
print(run(OPTIMIZED, "SUB", x, result([1], "int8", 1e-7), filled("SubOptions")))
