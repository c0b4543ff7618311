"""
kernel: scaled_dot_product_attention
fault: In 16 bits, an empty batch gives None in place of a tensor.
input: shapes [0, 2, 5, 8] and [0, 2, 7, 8] in F16; the type of the result
right: Tensor
seen: NoneType
"""

import torch
from torch.nn import functional

q, k = (torch.ones(0, 2, length, 8, dtype=torch.float16, device="cuda") for length in (5, 7))
print(type(functional.scaled_dot_product_attention(q, k, k)).__name__)
