"""
kernel: Optimized 8-bit ADD, MUL
fault: In the vector loops, a result beyond 16 bits wraps before it saturates.
input: 16 int8 codes of -100 added to themselves, scales 1, output scale 0.005: the first result
right: -128
seen: 127
"""

from _model import OPTIMIZED, filled, result, run, tensor

x = [tensor([-100] * 16, "int8", 1), tensor([-100] * 16, "int8", 1)]
print(run(OPTIMIZED, "ADD", x, result([16], "int8", 0.005), filled("AddOptions"))[0])
