"""
kernel: FakeQuantize
fault: Constant factors in front of it are all replaced by the first, if one is negative.
input: [1, 3] standardized, times [2, -5], to zero point 100
right: [98, 95]
seen: [98, 102]
"""

import numpy as np
from _cpu import ops, quantize, run


def normalize(x):
    return quantize(ops.multiply(ops.mvn(x, [1], True, 1e-9, "inside_sqrt"), np.float32([2, -5])), 1, 100)


print(run(normalize, [[1, 3]]))
