"""
kernel: avg_pool3d
fault: An NDHWC out tensor with several images and channels is left unwritten.
input: ones of shape [2, 2, 1, 1, 2], kernel 1, into zeros; the sum of the result
right: 8.0
seen: 0.0
"""

import torch
from torch.nn import functional

x = torch.ones(2, 1, 1, 2, 2, device="cuda").permute(0, 4, 1, 2, 3)
out = torch.zeros_like(x)
functional.avg_pool3d(x, 1, out=out)
print(out.sum().item())
