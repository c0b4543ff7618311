"""
kernel: conv2d, conv_transpose2d
fault: In some cuDNN kernels a NaN or an infinity spoils other groups.
input: 3x3 ones in 16 channels, the first NaN, by 8 filters in 4 groups, in F16; how many results are NaN
right: 2
seen: 8
"""

import torch
from torch.nn import functional

x = torch.ones(1, 3, 3, 16, dtype=torch.float16, device="cuda").permute(0, 3, 1, 2)
x[:, 0] = torch.nan
print(functional.conv2d(x, x.new_ones(8, 3, 3, 4).permute(0, 3, 1, 2), groups=4).isnan().sum().item())
