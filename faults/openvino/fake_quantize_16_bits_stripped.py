"""
kernel: FakeQuantize stripping
fault: Quantizing to 16 bits and dequantizing is removed, with its rounding and its clamp.
input: The magnitudes of [0.25, 40000] to int16 at scale 1, and back
right: [0.0, 32767.0]
seen: [0.25, 40000.0]
"""

import numpy as np
from _cpu import dequantize, ops, quantize, run

print(run(lambda x: dequantize(quantize(ops.abs(x), storage=np.int16)), [0.25, 40000]))
