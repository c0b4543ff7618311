"""
kernel: floor_divide
fault: In F16 and BF16 the dividend less its remainder is rounded, so the result can be below the floor.
input: 262 // 3 in BF16
right: 87.0
seen: 86.0
"""

import torch

a, b = torch.tensor([[262, 262], [3, 3]], dtype=torch.bfloat16)
print(torch.floor_divide(a, b)[0].item())
