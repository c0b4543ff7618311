"""
kernel: MatMul
fault: With a scale for each column of an input, pairs of 8-bit products saturate at 16 bits even with VNNI.
input: Rows of [255, 255] by columns of [127, 127]; scales 2 and [2, 4], output scale 2048; the first result
right: 127
seen: 64
"""

import numpy as np
from _cpu import dequantize, ops, quantize, run


def multiply(a, b):
    return quantize(ops.matmul(dequantize(a, 2), dequantize(b, [[2, 4]]), False, False), 2048)


print(run(multiply, np.full((2, 2), 255, np.uint8), np.full((2, 2), 127, np.int8))[0])
