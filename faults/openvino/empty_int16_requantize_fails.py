"""
kernel: Convert
fault: An empty int16 tensor that is requantized to 8 bits does not compile.
input: Shape [0, 1]
right: []
seen: RuntimeError
"""

import numpy as np
from _cpu import dequantize, quantize, run

print(run(lambda x: quantize(dequantize(x, 0.3), 0.1, 3), np.zeros((0, 1), np.int16)))
