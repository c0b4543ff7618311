"""
kernel: Convolution
fault: With AMX, an output that is one column wide under a stride has wrong rows.
input: 8 x 8 ones, 5 x 5 ones, stride [1, 2], dilation [1, 2], pad 1; the last result
right: 16
seen: 0
"""

import numpy as np
from _cpu import dequantize, ops, quantize, run

weights = dequantize(ops.constant(np.ones((2, 1, 5, 5), np.int8)), 2)


def convolve(x):
    return quantize(ops.convolution(dequantize(x, 2), weights, [1, 2], [1, 1], [1, 1], [1, 2]), 4)


print(run(convolve, np.ones((1, 1, 8, 8), np.uint8))[-1])
