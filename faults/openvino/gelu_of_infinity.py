"""
kernel: Gelu
fault: With AVX-512, infinity gives NaN.
input: [inf]
right: [inf]
seen: [nan]
"""

import numpy as np
from _cpu import ops, run

print(run(lambda x: ops.gelu(x, "erf"), [np.inf]))
