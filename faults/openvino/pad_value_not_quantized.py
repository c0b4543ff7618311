"""
kernel: Pad transformation
fault: The real value of the padding is cut to the codes' integer type.
input: Code 1 at scale 0.25, padded with -1.5
right: [-6, 1]
seen: [-1, 1]
"""

import numpy as np
from _cpu import dequantize, ops, quantize, run


def pad(x):
    return quantize(ops.pad(dequantize(x, 0.25), [0, 1], [0, 0], "constant", np.float32(-1.5)), 0.25, 0, np.int8)


print(run(pad, np.int8([[1]])))
