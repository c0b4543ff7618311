"""
kernel: BitwiseAnd, BitwiseOr, BitwiseXor
fault: An 8-bit operand that is broadcast along the last axis reaches only some elements.
input: [4] or 32 ones in int8; the distinct results
right: [5]
seen: [1, 5]
"""

import numpy as np
from _cpu import ops, run

print(sorted(set(run(ops.bitwise_or, np.int8([4]), np.ones(32, np.int8)))))
