"""
kernel: Multiply
fault: Without AVX-512, a uint8 product above 32767 gives 0, where smaller ones saturate.
input: [200, 100] * [200, 100] in uint8
right: [255, 255]
seen: [0, 255]
"""

import numpy as np
from _cpu import ops, run

print(run(ops.multiply, np.uint8([200, 100]), np.uint8([200, 100])))
