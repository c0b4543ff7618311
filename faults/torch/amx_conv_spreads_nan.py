"""
kernel: conv2d, conv_transpose2d
fault: With AMX, a NaN or an infinity in BF16 spoils windows that do not hold it.
input: 9x9 ones with a NaN in the middle, by 3x3 ones; whether just nine results are NaN
right: True
seen: False
"""

import torch
from torch.nn import functional

x = torch.ones(1, 9, 9, 1, dtype=torch.bfloat16).permute(0, 3, 1, 2)
x[0, 0, 4, 4] = torch.nan
print(functional.conv2d(x, x.new_ones(16, 3, 3, 1).permute(0, 3, 1, 2))[0, 0].isnan().sum().item() == 9)
