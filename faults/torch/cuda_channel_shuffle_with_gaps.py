"""
kernel: channel_shuffle
fault: It fails on an input with gaps between its rows.
input: zeros of shape [1, 2, 2, 2], cut from [1, 2, 2, 3], in 2 groups; their sum
right: 0.0
seen: RuntimeError
"""

import torch
from torch.nn import functional

print(functional.channel_shuffle(torch.zeros(1, 2, 2, 3, device="cuda")[..., :2], 2).sum().item())
