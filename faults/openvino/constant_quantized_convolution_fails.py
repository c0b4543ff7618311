"""
kernel: Convolution
fault: A quantized convolution with a bias does not compile if all its operands are constants.
input: Code 3 with zero point 1, weights [1, 1], bias [4, 8], scales 2, output scale 4
right: [3, 4]
seen: RuntimeError
"""

import numpy as np
from _cpu import dequantize, ops, quantize, run

x = dequantize(ops.constant(np.uint8([[[[3]]]])), 2, 1)
weights = dequantize(ops.constant(np.ones((2, 1, 1, 1), np.int8)), 2)
sums = ops.convolution(x, weights, [1, 1], [0, 0], [0, 0], [1, 1])
print(run(lambda: quantize(ops.add(sums, np.float32([[[[4]], [[8]]]])), 4)))
