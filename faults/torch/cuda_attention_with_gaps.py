"""
kernel: scaled_dot_product_attention
fault: Rows that do not start on 16 bytes are misread in 16 bits. In F32 they raise an error or break the context.
input: ones in F16, where v has three zeros after each row of 8
right: 1.0
seen: 0.71
"""

import torch
from torch.nn import functional

q, k = (torch.ones(1, 2, length, 8, dtype=torch.float16, device="cuda") for length in (5, 7))
v = functional.pad(k, (0, 3))[..., :8]
print(round(functional.scaled_dot_product_attention(q, k, v)[0, 0, 0, 0].item(), 2))
