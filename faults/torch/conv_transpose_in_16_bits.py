"""
kernel: conv_transpose2d
fault: Where neither oneDNN nor cuDNN takes the case, each tap's sum of F16 or BF16 is rounded to that type.
input: channels [2048, -2048] and [1, 0] by two taps of 1 in F16, at the middle, on each device
right: {1.0}
seen: {0.0}
"""

import torch
from torch.nn import functional

x, weights = torch.tensor([[[[2048, -2048]], [[1, 0]]]]).half(), torch.ones(2, 1, 1, 2).half()
seen = set()
for device in ["cpu", "cuda"][: 1 + torch.cuda.is_available()]:
    # Those libraries do not take output padding that reaches the stride.
    y = functional.conv_transpose2d(x.to(device), weights.to(device), output_padding=(1, 0), dilation=(2, 1))
    seen.add(y[0, 0, 0, 1].item())
print(seen)
