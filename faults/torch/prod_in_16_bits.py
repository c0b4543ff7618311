"""
kernel: prod
fault: A running product of F16 or BF16 is held in that type.
input: [256, 256, 1/256] in F16
right: 256.0
seen: inf
"""

import torch

print(torch.tensor([256, 256, 1 / 256], dtype=torch.float16).prod(0).item())
