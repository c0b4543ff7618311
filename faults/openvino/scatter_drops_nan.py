"""
kernel: ScatterNDUpdate
fault: max and min drop a NaN among the updates.
input: [1], update NaN
right: [nan]
seen: [1.0]
"""

import numpy as np
from _cpu import ops, run

print(run(lambda x, updates: ops.scatter_nd_update(x, [[0]], updates, "max"), [1], [np.nan]))
