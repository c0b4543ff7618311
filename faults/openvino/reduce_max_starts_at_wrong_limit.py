"""
kernel: ReduceMax, ReduceMin
fault: The search starts at F32's or int32's finite limit, which shows for an empty set or for infinities.
input: The maximum of no elements, in F32 and in int16
right: [-inf] [-32768]
seen: [-3.4028234663852886e+38] [0]
"""

import numpy as np
from _cpu import ops, run

print(*(run(lambda x: ops.reduce_max(x, [1]), np.zeros((1, 0), each)) for each in (np.float32, np.int16)))
