"""
kernel: Convolution
fault: uint8 weights without a zero point do not compile beside an input that has one.
input: Code 2 with zero point 1, by code 200; scales 2, output scale 4
right: [200]
seen: RuntimeError
"""

import numpy as np
from _cpu import dequantize, ops, quantize, run

weights = dequantize(ops.constant(np.uint8([[[[200]]]])), 2)


def convolve(x):
    return quantize(ops.convolution(dequantize(x, 2, 1), weights, [1, 1], [0, 0], [0, 0], [1, 1]), 4)


print(run(convolve, np.uint8([[[[2]]]])))
