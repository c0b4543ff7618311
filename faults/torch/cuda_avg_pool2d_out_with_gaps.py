"""
kernel: avg_pool2d
fault: It writes an out tensor as if that had no gaps.
input: [1, 2], kernel 1, into every second element of four zeros
right: [1.0, 0.0, 2.0, 0.0]
seen: [1.0, 2.0, 0.0, 0.0]
"""

import torch
from torch.nn import functional

memory = torch.zeros(1, 1, 1, 4, device="cuda")
functional.avg_pool2d(torch.tensor([[[[1.0, 2.0]]]], device="cuda"), 1, out=memory[..., ::2])
print(memory.flatten().tolist())
