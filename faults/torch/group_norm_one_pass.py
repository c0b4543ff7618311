"""
kernel: group_norm
fault: For channels last, the variance is taken in one pass.
input: two pixels of [10000, 10001] in one group, rounded to one decimal
right: [-1.0, 1.0]
seen: [-158.2, 158.0]
"""

import torch
from torch.nn import functional

x = torch.tensor([[[[10000.0, 10001.0], [10000.0, 10001.0]]]]).permute(0, 3, 1, 2)
print([round(each, 1) for each in functional.group_norm(x, 1)[0, :, 0, 0].tolist()])
