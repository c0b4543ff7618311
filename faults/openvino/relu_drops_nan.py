"""
kernel: Relu, Clamp
fault: NaN becomes the lower bound, in a fused activation too.
input: [NaN]
right: [nan]
seen: [0.0]
"""

import numpy as np
from _cpu import ops, run

print(run(ops.relu, [np.nan]))
