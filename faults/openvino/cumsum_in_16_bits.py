"""
kernel: CumSum
fault: Where the CPU has the 16-bit type, the running sum is held in it.
input: [256, 1, 1] in BF16
right: [256.0, 256.0, 258.0]
seen: [256.0, 256.0, 256.0]
"""

import numpy as np
from _cpu import bfloat16, ops, run

print(run(lambda x: ops.cum_sum(x, 0), np.array([256, 1, 1], bfloat16)))
