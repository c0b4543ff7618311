"""
kernel: Greater, GreaterEqual
fault: With AVX-512, NaN is greater than a number.
input: NaN > 1
right: [False]
seen: [True]
"""

import numpy as np
from _cpu import ops, run

print(run(ops.greater, [np.nan], [1]))
