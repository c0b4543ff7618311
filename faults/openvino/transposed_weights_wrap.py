"""
kernel: ConvolutionBackpropData
fault: The weights' zero point is subtracted in 8 bits, and wraps.
input: Code 1, by code 1 with zero point 3; scales 2, output scale 4 and zero point 10
right: [8]
seen: [255]
"""

import numpy as np
from _cpu import dequantize, ops, quantize, run

weights = dequantize(ops.constant(np.uint8([[[[1]]]])), 2, 3)


def spread(x):
    return quantize(ops.convolution_backprop_data(dequantize(x, 2), weights, [1, 1]), 4, 10)


print(run(spread, np.uint8([[[[1]]]])))
