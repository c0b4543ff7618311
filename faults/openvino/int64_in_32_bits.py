"""
kernel: Nearly all
fault: int64 tensors are computed as int32, the only integer type that its documents list, with no warning.
input: 2^32 + 1 in int64
right: [4294967297]
seen: [1]
"""

import numpy as np
from _cpu import ops, run

print(run(ops.add, np.int64([2**32]), np.int64([1])))
