"""
kernel: Maximum, Minimum
fault: A NaN in the first operand is dropped.
input: [NaN, 1] and [1, NaN]
right: [nan, nan]
seen: [1.0, nan]
"""

import numpy as np
from _cpu import ops, run

print(run(ops.maximum, [np.nan, 1], [1, np.nan]))
