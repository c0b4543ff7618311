"""
kernel: Divide transformation
fault: Division by a constant becomes a product with its reciprocal, rounded to the constant's 16-bit type.
input: [5] over the constant 3, in F16
right: [1.6669921875]
seen: [1.666015625]
"""

import numpy as np
from _cpu import ops, run

print(run(lambda x: ops.divide(x, np.float16([3])), np.float16([5])))
