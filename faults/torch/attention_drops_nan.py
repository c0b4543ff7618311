"""
kernel: scaled_dot_product_attention
fault: With few keys and no mask, a row of NaN scores gives zeros.
input: q NaN, k 1, v 1
right: nan
seen: 0.0
"""

import torch
from torch.nn import functional

one = torch.ones(1, 1, 1, 1)
print(functional.scaled_dot_product_attention(one * torch.nan, one, one).item())
