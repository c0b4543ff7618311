"""
kernel: conv_transpose2d
fault: Without oneDNN for the type, overlapping taps of F16 or BF16 are added in that type.
input: [1, 2048, 1] by [1, 1, 1] in F16, at the middle
right: 2050.0
seen: 2048.0
"""

import torch
from torch.nn import functional

x = torch.tensor([[[[1, 2048, 1]]]], dtype=torch.float16)
print(functional.conv_transpose2d(x, torch.ones_like(x))[0, 0, 0, 2].item())
