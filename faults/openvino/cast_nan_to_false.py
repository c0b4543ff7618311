"""
kernel: Convert
fault: NaN becomes false.
input: [NaN] to boolean
right: [True]
seen: [False]
"""

import numpy as np
from _cpu import ops, run

print(run(lambda x: ops.convert(x, bool), [np.nan]))
