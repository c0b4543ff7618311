"""
kernel: AvgPool transformation
fault: Dequantizing is moved behind the operation, so counted padding is code 0 and not the zero point.
input: Code 100 with zero point 100, kernel 2, pad 1, padding counted
right: [100]
seen: [50]
"""

import numpy as np
from _cpu import dequantize, ops, quantize, run


def pool(x):
    return quantize(ops.avg_pool(dequantize(x, 2, 100), [1, 1], [0, 0], [0, 1], [1, 2], False), 2, 100)


print(run(pool, np.uint8([[[[100]]]])))
