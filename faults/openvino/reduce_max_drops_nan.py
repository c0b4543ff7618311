"""
kernel: ReduceMax, ReduceMin
fault: A NaN may be dropped.
input: [NaN, 1]
right: [nan]
seen: [1.0]
"""

import numpy as np
from _cpu import ops, run

print(run(lambda x: ops.reduce_max(x, [0]), [np.nan, 1]))
