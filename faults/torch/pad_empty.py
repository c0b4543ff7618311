"""
kernel: pad
fault: Constant padding fails if it names an axis that stays empty.
input: shape [0, 3], padded by 0 on the first axis and by 1 on the last
right: [0, 5]
seen: RuntimeError
"""

import torch
from torch.nn import functional

print(list(functional.pad(torch.zeros(0, 3), (1, 1, 0, 0)).shape))
