"""
kernel: conv2d
fault: Some cuDNN kernels for F16 and channels last give 0 where the sum is -infinity.
input: 5x6 pixels of -inf in 8 channels, by 3x3 ones, pad 1, at the middle
right: -inf
seen: 0.0
"""

import torch
from torch.nn import functional

x = torch.full([1, 5, 6, 8], -torch.inf, dtype=torch.float16, device="cuda").permute(0, 3, 1, 2)
print(functional.conv2d(x, x.new_ones(8, 3, 3, 8).permute(0, 3, 1, 2), padding=1)[0, 0, 2, 2].item())
