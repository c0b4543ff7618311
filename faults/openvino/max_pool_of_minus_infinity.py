"""
kernel: MaxPool
fault: A window of -infinity gives a finite value.
input: [-inf, -inf], kernel 2
right: [-inf]
seen: [-3.4028234663852886e+38]
"""

import numpy as np
from _cpu import ops, run

print(run(lambda x: ops.max_pool(x, [2], [1], [0], [0], [2]), [[[-np.inf, -np.inf]]]))
