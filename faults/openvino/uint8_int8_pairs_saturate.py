"""
kernel: Convolution, Deconvolution, FullyConnected, MatMul
fault: Without VNNI, pairs of uint8 x int8 products saturate at 16 bits, as its documents warn.
input: [255, 255] by [127, 127], output scale 512
right: [127]
seen: [64]
"""

import numpy as np
from _cpu import dequantize, ops, quantize, run

weights = dequantize(ops.constant(np.full((1, 2, 1, 1), 127, np.int8)))


def convolve(x):
    return quantize(ops.convolution(dequantize(x), weights, [1, 1], [0, 0], [0, 0], [1, 1]), 512)


print(run(convolve, np.full((1, 2, 1, 1), 255, np.uint8)))
