"""
kernel: Convert to BF16
fault: Wherever no CPU instruction does it, a value is rounded up only if that makes its last bit even.
input: The F32 constant 1031, between 1024 and 1032
right: [1032.0]
seen: [1024.0]
"""

import numpy as np
from _cpu import BF16, ops, run

print(run(lambda: ops.convert(ops.constant(np.float32([1031])), BF16)))
