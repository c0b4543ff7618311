"""
kernel: cumsum
fault: A running sum of F16 or BF16 is held in that type.
input: columns of [2048, 1, 1] in F16, at the end
right: 2050.0
seen: 2048.0
"""

import torch

x = torch.tensor([[2048, 2048], [1, 1], [1, 1]], dtype=torch.float16, device="cuda")
print(x.cumsum(0)[2, 0].item())
