"""
kernel: MaxPool
fault: A NaN is dropped.
input: [NaN, 1, 1, NaN], kernel 2, stride 2
right: [nan, nan]
seen: [1.0, 1.0]
"""

import numpy as np
from _cpu import ops, run

print(run(lambda x: ops.max_pool(x, [2], [1], [0], [0], [2]), [[[np.nan, 1, 1, np.nan]]]))
