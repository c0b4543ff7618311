"""
kernel: PRELU
fault: An int16 slope is accepted, and read as int8.
input: int16 [-1] with the slope [256], scales 1
right: [-256]
seen: [0]
"""

from _model import REFERENCE, result, run, tensor

x = [tensor([-1], "int16", 1), tensor([256], "int16", 1)]
print(run(REFERENCE, "PRELU", x, result([1], "int16", 1)))
