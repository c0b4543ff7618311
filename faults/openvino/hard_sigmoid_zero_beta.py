"""
kernel: HardSigmoid
fault: A beta of 0 is replaced by 0.5.
input: [1], alpha 0.25, beta 0
right: [0.25]
seen: [0.75]
"""

import numpy as np
from _cpu import ops, run

print(run(lambda x: ops.hard_sigmoid(x, np.float32(0.25), np.float32(0)), [1]))
