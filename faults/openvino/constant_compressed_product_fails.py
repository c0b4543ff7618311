"""
kernel: FullyConnected
fault: A constant times dequantized weights does not compile.
input: Four ones by weights of 2 in shape [2, 4]
right: [8.0, 8.0]
seen: RuntimeError
"""

import numpy as np
from _cpu import dequantize, ops, run

weights = dequantize(ops.constant(np.ones((2, 4), np.int8)), 2)
print(run(lambda: ops.matmul(np.ones((1, 4), np.float32), weights, False, True)))
