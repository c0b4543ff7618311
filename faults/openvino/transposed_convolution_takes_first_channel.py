"""
kernel: ConvolutionBackpropData
fault: Requantizing behind a strided one may give every channel the first channel's scale and bias.
input: Codes [1, 1] at scale 2, weights of 1 at scales [1, 3], bias [10, 30], stride 2
right: [12, 10, 12, 36, 30, 36]
seen: [12, 10, 12, 12, 10, 12]
"""

import numpy as np
from _cpu import dequantize, ops, quantize, run

weights = dequantize(ops.constant(np.ones((1, 2, 1, 1), np.int8)), [[[[1]], [[3]]]])


def spread(x):
    sums = ops.convolution_backprop_data(dequantize(x, 2), weights, [2, 2])
    return quantize(ops.add(sums, np.float32([[[[10]], [[30]]]])))


print(run(spread, np.ones((1, 1, 2, 1), np.uint8)))
