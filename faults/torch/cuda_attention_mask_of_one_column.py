"""
kernel: scaled_dot_product_attention
fault: A mask that broadcasts along the keys raises an error in F32, and breaks the context in 16 bits.
input: q, k and v of ones, and a mask of zeros with shape [5, 1]
right: 1.0
seen: RuntimeError
"""

import torch
from torch.nn import functional

q, k = (torch.ones(1, 2, length, 8, dtype=torch.float32, device="cuda") for length in (5, 7))
print(functional.scaled_dot_product_attention(q, k, k, q.new_zeros(5, 1))[0, 0, 0, 0].item())
