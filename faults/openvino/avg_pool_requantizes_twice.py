"""
kernel: AvgPool
fault: Without AVX-512, the 8-bit kernel for a window that is wider than the input requantizes twice.
input: Code 10 at scale 2, kernel 3, pad 1, output scale 1
right: [20]
seen: [40]
"""

import numpy as np
from _cpu import dequantize, ops, quantize, run


def pool(x):
    return quantize(ops.avg_pool(dequantize(x, 2), [1, 1], [0, 1], [0, 1], [1, 3], exclude_pad=True))


print(run(pool, np.uint8([[[[10]]]])))
