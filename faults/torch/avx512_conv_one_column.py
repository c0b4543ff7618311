"""
kernel: conv2d, conv3d, and their quantized forms
fault: With AVX-512 BF16, an output one column wide with a stride across is wrong after its first row.
input: 1 to 9 as 3x3, by 2x2 ones in BF16, stride [1, 2]; whether the results are 12 and 24
right: [True, True]
seen: [True, False]
"""

import torch
from torch.nn import functional

x, weights = torch.arange(1.0, 10).view(1, 3, 3, 1).permute(0, 3, 1, 2), torch.ones(1, 2, 2, 1).permute(0, 3, 1, 2)
y = functional.conv2d(x.bfloat16(), weights.bfloat16(), stride=(1, 2))
print(y.flatten().eq(torch.tensor([12, 24])).tolist())
