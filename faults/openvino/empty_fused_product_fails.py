"""
kernel: MatMul
fault: An inner size of 0 does not compile if the plug-in has fused an operation behind it.
input: Shapes [1, 0] and [0, 1], then Relu
right: [0.0]
seen: RuntimeError
"""

import numpy as np
from _cpu import ops, run

print(run(lambda a, b: ops.relu(ops.matmul(a, b, False, False)), [[]], np.zeros((0, 1), np.float32)))
