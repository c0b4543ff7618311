"""
kernel: Pad transformation
fault: A real value of padding is taken for a code.
input: Code 1 at scale 2, zero point 100, padded with -4
right: [98, 1]
seen: [252, 1]
"""

import numpy as np
from _cpu import dequantize, ops, quantize, run


def pad(x):
    return quantize(ops.pad(dequantize(x, 2, 100), [0, 1], [0, 0], "constant", np.float32(-4)), 2, 100)


print(run(pad, np.uint8([[1]])))
