"""
kernel: FullyConnected
fault: Dequantized weights with two leading axes of size 1 do not compile.
input: [[1, 2]] by weights of 2 in shape [1, 1, 2, 2]
right: [6.0, 6.0]
seen: RuntimeError
"""

import numpy as np
from _cpu import dequantize, ops, run

weights = dequantize(ops.constant(np.ones((1, 1, 2, 2), np.int8)), 2)
print(run(lambda x: ops.matmul(x, weights, False, True), [[1, 2]]))
