"""
kernel: Divide transformation
fault: Division by a constant becomes a product with its reciprocal, which is rounded to 16 bits or underflows.
input: 5 / 3 in F16, and [2^127, 1] over itself in F32
right: [1.6669921875] [1.0, 1.0]
seen: [1.666015625] [0.0, 1.0]
"""

import numpy as np
from _cpu import ops, run

large = np.float32([2.0**127, 1])
print(run(lambda x: ops.divide(x, np.float16([3])), np.float16([5])), run(lambda x: ops.divide(x, large), large))
