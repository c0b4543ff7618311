"""
kernel: scaled_dot_product_attention
fault: In 16 bits, a row that a BOOL mask hides wholly attends to every key. In F32 it gives zeros.
input: q, k and v of ones in F16, and a mask of false
right: 0.0
seen: 1.0
"""

import torch
from torch.nn import functional

q, k = (torch.ones(1, 2, length, 8, dtype=torch.float16, device="cuda") for length in (5, 7))
mask = torch.zeros(5, 7, dtype=torch.bool, device="cuda")
print(functional.scaled_dot_product_attention(q, k, k, mask)[0, 0, 0, 0].item())
