"""
kernel: conv3d, quantized.conv3d
fault: With AMX, an input one plane deep with padding in depth is read wrongly.
input: 1x4x5 ones by a 2x3x2 kernel in BF16, padded in depth; whether it equals the F32 result
right: True
seen: False
"""

import torch
from torch.nn import functional

x, weights = torch.ones(1, 3, 1, 4, 5), torch.arange(1.0, 3).view(2, 1, 1).expand(5, 3, 2, 3, 2).contiguous()
y = functional.conv3d(x.bfloat16(), weights.bfloat16(), padding=(1, 0, 0))
print(y.float().equal(functional.conv3d(x, weights, padding=(1, 0, 0))))
