"""
kernel: Convolution transformation
fault: A 1 x 1 convolution in NHWC with dequantized weights becomes a MatMul, without its strides and pads.
input: Shape [1, 2, 2, 2], one filter, stride 2; the output's shape
right: [1, 1, 1, 1]
seen: [1, 1, 2, 2]
"""

import numpy as np
from _cpu import dequantize, ops, shape

weights = dequantize(ops.constant(np.ones((1, 2, 1, 1), np.int8)), 2)


def convolve(x):
    result = ops.convolution(ops.transpose(x, [0, 3, 1, 2]), weights, [2, 2], [0, 0], [0, 0], [1, 1])
    return ops.transpose(result, [0, 2, 3, 1])


print(shape(convolve, np.ones((1, 2, 2, 2), np.float32)))
