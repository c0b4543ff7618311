"""
kernel: Divide
fault: An integer quotient is truncated, although the operation asks for its floor.
input: -1 // 2 in int32
right: [-1]
seen: [0]
"""

import numpy as np
from _cpu import ops, run

print(run(ops.divide, np.int32([-1]), np.int32([2])))
