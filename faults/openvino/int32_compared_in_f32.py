"""
kernel: Equal, Greater and their kin
fault: int32 operands are rounded to F32 first.
input: 16777217 == 16777216 in int32
right: [False]
seen: [True]
"""

import numpy as np
from _cpu import ops, run

print(run(ops.equal, np.int32([16777217]), np.int32([16777216])))
