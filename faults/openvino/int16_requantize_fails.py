"""
kernel: FakeQuantize
fault: int16 codes that are requantized to 8 bits do not compile at some ranks.
input: Code [[1]] at scale 0.3, to scale 0.1 and zero point 3
right: [6]
seen: RuntimeError
"""

import numpy as np
from _cpu import dequantize, quantize, run

print(run(lambda x: quantize(dequantize(x, 0.3), 0.1, 3), np.int16([[1]])))
