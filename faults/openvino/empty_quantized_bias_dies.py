"""
kernel: Quantization transformations
fault: They die on an empty dequantized constant that is added before a FakeQuantize.
input: Shape [1, 0], a bias of shape [0]
right: []
seen: SIGSEGV
"""

import numpy as np
from _cpu import dequantize, ops, quantize, run

print(run(lambda x: quantize(ops.add(x, dequantize(ops.constant(np.int32([])), 4))), [[]]))
