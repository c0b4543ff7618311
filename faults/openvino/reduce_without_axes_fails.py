"""
kernel: Reduce
fault: An empty list of axes does not compile.
input: The sum of [[1, 2]] over no axes
right: [1.0, 2.0]
seen: RuntimeError
"""

import numpy as np
from _cpu import ops, run

print(run(lambda x: ops.reduce_sum(x, np.int64([])), [[1, 2]]))
