"""
kernel: Power
fault: A constant exponent of -0.5 keeps the sign of -0.
input: -0 to the power of -0.5
right: [inf]
seen: [-inf]
"""

import numpy as np
from _cpu import ops, run

print(run(lambda x: ops.power(x, np.float32(-0.5)), [-0.0]))
