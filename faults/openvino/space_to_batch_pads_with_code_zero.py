"""
kernel: SpaceToBatch transformation
fault: Dequantizing is moved behind the operation, so the padding is code 0 and not the zero point.
input: Code 9 with zero point 7, padded by 1
right: [9, 7]
seen: [9, 0]
"""

import numpy as np
from _cpu import dequantize, ops, quantize, run


def pad(x):
    return quantize(ops.space_to_batch(dequantize(x, 2, 7), [1, 1, 1, 1], [0, 0, 0, 0], [0, 0, 0, 1]), 2, 7)


print(run(pad, np.uint8([[[[9]]]])))
