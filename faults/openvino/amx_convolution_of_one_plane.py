"""
kernel: Convolution
fault: With AMX, a 3-D input that is one plane deep loses that plane behind padding.
input: Ones of shape [1, 3, 1, 4, 5] by ones of shape [5, 3, 2, 3, 2], pad 1 in depth; the first result
right: 18
seen: 0
"""

import numpy as np
from _cpu import dequantize, ops, quantize, run

weights = dequantize(ops.constant(np.ones((5, 3, 2, 3, 2), np.int8)), 2)


def convolve(x):
    return quantize(ops.convolution(dequantize(x, 2), weights, [1, 1, 1], [1, 0, 0], [1, 0, 0], [1, 1, 1]), 4)


print(run(convolve, np.ones((1, 3, 1, 4, 5), np.uint8))[0])
