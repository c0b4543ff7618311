"""
kernel: Convolution, ConvolutionBackpropData
fault: The BF16 kernel fills an odd number of channels with the next pixel's first, times zero.
input: [1, NaN] in one channel, two 1 x 1 filters of 1
right: [1.0, nan, 1.0, nan]
seen: [nan, nan, nan, nan]
"""

import numpy as np
from _cpu import BF16, bfloat16, ops, run

weights = ops.constant(np.ones((2, 1, 1, 1), np.float32), BF16)
print(run(lambda x: ops.convolution(x, weights, [1, 1], [0, 0], [0, 0], [1, 1]), np.array([[[[1, np.nan]]]], bfloat16)))
