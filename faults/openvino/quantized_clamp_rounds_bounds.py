"""
kernel: Clamp transformation
fault: The bounds are rounded to the input's codes, although the output's are finer.
input: Code 9 at scale 2, clamped to [0, 5], output scale 1
right: [5]
seen: [4]
"""

import numpy as np
from _cpu import dequantize, ops, quantize, run

print(run(lambda x: quantize(ops.clamp(dequantize(x, 2), 0, 5)), np.uint8([9])))
