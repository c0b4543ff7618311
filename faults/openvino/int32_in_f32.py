"""
kernel: Reduce, MatMul, Pooling, Interpolate, Divide, Power, Relu and others
fault: int32 is computed in F32, so a result keeps only 24 bits.
input: The sum of [16777217, 2] in int32
right: [16777219]
seen: [16777218]
"""

import numpy as np
from _cpu import ops, run

print(run(lambda x: ops.reduce_sum(x, [0]), np.int32([16777217, 2])))
