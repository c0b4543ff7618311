"""
kernel: Constant
fault: Subnormal F32 values in a constant become zero, even where they are only moved.
input: [2^-149]
right: [1.401298464324817e-45]
seen: [0.0]
"""

import numpy as np
from _cpu import ops, run

print(run(lambda: ops.constant(np.float32([2**-149]))))
