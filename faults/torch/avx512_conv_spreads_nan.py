"""
kernel: conv2d, conv_transpose2d
fault: With AVX-512 BF16, a NaN or an infinity in BF16 spoils windows that do not hold it.
input: 4x4 ones with a NaN in the top right corner, by 3x3 ones; how many results are NaN
right: 1
seen: 2
"""

import torch
from torch.nn import functional

x = torch.ones(1, 4, 4, 1, dtype=torch.bfloat16).permute(0, 3, 1, 2)
x[0, 0, 0, 3] = torch.nan
print(functional.conv2d(x, x.new_ones(1, 3, 3, 1).permute(0, 3, 1, 2)).isnan().sum().item())
