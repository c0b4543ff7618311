"""
kernel: MatMul
fault: An empty integer operand does not compile.
input: Shapes [0, 1] and [1, 1] in int32
right: []
seen: RuntimeError
"""

import numpy as np
from _cpu import ops, run

print(run(lambda a, b: ops.matmul(a, b, False, False), np.zeros((0, 1), np.int32), np.int32([[1]])))
