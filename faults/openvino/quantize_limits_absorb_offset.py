"""
kernel: FakeQuantize transformations
fault: An addend or a zero point is folded into the limits, which round, so saturation misses the last code.
input: Code 2 with zero point 1, to int16 at scale 2^-26
right: [32767]
seen: [-32768]
"""

import numpy as np
from _cpu import dequantize, quantize, run

print(run(lambda x: quantize(dequantize(x, 1, 1), 2**-26, 0, np.int16), np.uint8([2])))
