"""
kernel: GroupNormalization
fault: Where the CPU has the 16-bit type, an input of rank 2 does not compile.
input: [[1, 3]] in BF16, one group
right: [-1.0, 1.0]
seen: RuntimeError
"""

import numpy as np
from _cpu import BF16, bfloat16, ops, run

scale, offset = (ops.constant(np.float32([each, each]), BF16) for each in (1, 0))
print(run(lambda x: ops.group_normalization(x, scale, offset, 1, 1e-9), np.array([[1, 3]], bfloat16)))
