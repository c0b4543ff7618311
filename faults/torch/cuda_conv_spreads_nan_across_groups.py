"""
kernel: conv2d, conv_transpose2d
fault: In some cuDNN kernels a NaN or an infinity spoils other groups.
input: ones in 4 groups of 4 channels, the first channel NaN, by 3x3 ones; whether the second group has a NaN
right: False
seen: True
"""

import torch
from torch.nn import functional

x = torch.ones(1, 7, 7, 16, dtype=torch.float16, device="cuda").permute(0, 3, 1, 2)
x[:, 0] = torch.nan
y = functional.conv2d(x, x.new_ones(8, 3, 3, 4).permute(0, 3, 1, 2), None, (3, 2), 1, groups=4)
print(y[:, 2:4].isnan().any().item())
