"""
kernel: ScaledDotProductAttention
fault: With constant keys and values, heads after the first give zeros.
input: Two heads of ones, depth 2
right: [1.0, 1.0, 1.0, 1.0]
seen: [1.0, 1.0, 0.0, 0.0]
"""

import numpy as np
from _cpu import ops, run

ones = np.ones((1, 2, 2, 2), np.float32)
print(run(lambda q: ops.scaled_dot_product_attention(q, ones, ones), ones[:, :, :1].copy()))
