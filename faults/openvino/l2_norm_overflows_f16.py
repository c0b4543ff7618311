"""
kernel: NormalizeL2
fault: Where the CPU has F16, the sum of squares is held in it, and overflows.
input: [300, 0] in F16
right: [1.0, 0.0]
seen: [0.0, 0.0]
"""

import numpy as np
from _cpu import ops, run

print(run(lambda x: ops.normalize_l2(x, [0], 1e-12, "max"), np.float16([300, 0])))
