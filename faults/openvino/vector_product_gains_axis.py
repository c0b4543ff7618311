"""
kernel: MatMul transformation
fault: A quantized vector times weights with a scale for each unit gives a matrix.
input: Shapes [1] and [2, 1]; the output's shape
right: [2]
seen: [1, 2]
"""

import numpy as np
from _cpu import dequantize, ops, quantize, shape

weights = dequantize(ops.constant(np.ones((2, 1), np.int8)), [[2], [4]])
print(shape(lambda x: quantize(ops.matmul(dequantize(x, 2), weights, False, True)), np.uint8([1])))
