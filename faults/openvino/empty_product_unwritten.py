"""
kernel: FullyConnected
fault: An inner size of 0 leaves the output unwritten.
input: Shapes [1, 0] and [2, 0], bias [7, 7], an output that holds [5, 5]
right: [7.0, 7.0]
seen: [5.0, 5.0]
"""

import numpy as np
from _cpu import ops, run

weights = np.zeros((2, 0), np.float32)
out = np.float32([[5, 5]])
print(run(lambda x: ops.add(ops.matmul(x, weights, False, True), np.float32([7, 7])), [[]], out=out))
