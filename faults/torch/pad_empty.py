"""
kernel: pad
fault: Constant padding fails if an axis stays empty.
input: shape [0, 3], padded by 1 on both sides of the last axis
right: [0, 5]
seen: RuntimeError
"""

import torch
from torch.nn import functional

print(list(functional.pad(torch.zeros(0, 3), (1, 1)).shape))
