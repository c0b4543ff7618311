"""
kernel: ReduceMax, ReduceMin
fault: Infinities alone give a finite value.
input: The maximum of [-inf, -inf]
right: [-inf]
seen: [-3.4028234663852886e+38]
"""

import numpy as np
from _cpu import ops, run

print(run(lambda x: ops.reduce_max(x, [1]), [[-np.inf, -np.inf]]))
