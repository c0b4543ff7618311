"""
kernel: Exp
fault: NaN gives infinity.
input: [NaN]
right: [nan]
seen: [inf]
"""

import numpy as np
from _cpu import ops, run

print(run(ops.exp, [np.nan]))
