"""
kernel: conv2d
fault: Some cuDNN kernels for F16 and channels last give 0 where the sum is -infinity.
input: 2x2 pixels of -inf in 2 channels, by 2x2 ones
right: -inf
seen: 0.0
"""

import torch
from torch.nn import functional

x = torch.full([1, 2, 2, 2], -torch.inf, dtype=torch.float16, device="cuda").permute(0, 3, 1, 2)
print(functional.conv2d(x, x.new_ones(2, 2, 2, 2).permute(0, 3, 1, 2))[0, 0].item())
