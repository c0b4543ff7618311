"""
kernel: max_pool2d, max_pool3d
fault: For channels last, an image of integers fails if its own type cannot count its pixels.
input: 8 x 16 pixels of int8 zeros in two channels, kernel 8
right: [0, 0, 0, 0]
seen: RuntimeError
"""

import torch
from torch.nn import functional

x = torch.zeros(1, 8, 16, 2, dtype=torch.int8).permute(0, 3, 1, 2)
print(functional.max_pool2d(x, 8).flatten().tolist())
