"""
kernel: TopK
fault: NaN is not ordered, so it may lose to a number.
input: [1, NaN], k 1
right: [nan]
seen: [1.0]
"""

import numpy as np
from _cpu import ops, run

print(run(lambda x: ops.topk(x, 1, 0, "max", "value"), [1, np.nan]))
