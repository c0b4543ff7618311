"""
kernel: ReduceMean
fault: A quantized mean that leaves one axis of three is right only in its first element.
input: Codes [[[5]], [[5]]] with zero point 1, over the last two axes; whether each result is 5
right: [True, True]
seen: [True, False]
"""

import numpy as np
from _cpu import dequantize, ops, quantize, run

means = run(lambda x: quantize(ops.reduce_mean(dequantize(x, 2, 1), [1, 2]), 2, 1), np.uint8([[[5]], [[5]]]))
print([each == 5 for each in means])
