"""
kernel: Subtract
fault: The second operand is negated in int8 first, so -128 counts as -127.
input: -1 - -128 in int8
right: [127]
seen: [126]
"""

import numpy as np
from _cpu import ops, run

print(run(ops.subtract, np.int8([-1]), np.int8([-128])))
