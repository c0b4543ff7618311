"""
kernel: Gather
fault: It dies on empty slices.
input: Index 0 of shape [1, 0]
right: []
seen: SIGFPE
"""

import numpy as np
from _cpu import ops, run

print(run(lambda x, indices: ops.gather(x, indices, 0), [[]], np.int32([0])))
