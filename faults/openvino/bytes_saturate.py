"""
kernel: Eltwise, Subgraph
fault: 8-bit arithmetic saturates, although constant folding and the wider types wrap.
input: 200 + 100 in uint8
right: [44]
seen: [255]
"""

import numpy as np
from _cpu import ops, run

print(run(ops.add, np.uint8([200]), np.uint8([100])))
