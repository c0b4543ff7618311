"""
kernel: Convert
fault: The least int32 becomes false.
input: [-2^31] to boolean
right: [True]
seen: [False]
"""

import numpy as np
from _cpu import ops, run

print(run(lambda x: ops.convert(x, bool), np.int32([-(2**31)])))
