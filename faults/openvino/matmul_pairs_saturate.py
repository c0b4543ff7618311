"""
kernel: MatMul
fault: With two int8 inputs, one is shifted to uint8 and pairs of products saturate at 16 bits, even with VNNI.
input: [127, 127] by [127, 127], scales 2, output scale 2048
right: [63]
seen: [0]
"""

import numpy as np
from _cpu import dequantize, ops, quantize, run


def multiply(a, b):
    return quantize(ops.matmul(dequantize(a, 2), dequantize(b, 2), False, False), 2048)


print(run(multiply, np.int8([[127, 127]]), np.int8([[127], [127]])))
