"""
kernel: instance_norm
fault: An empty batch fails if there is a scale.
input: shape [0, 1, 2]
right: []
seen: IndexError
"""

import torch
from torch.nn import functional

print(functional.instance_norm(torch.zeros(0, 1, 2), weight=torch.ones(1)).tolist())
