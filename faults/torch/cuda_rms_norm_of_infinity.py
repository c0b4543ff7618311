"""
kernel: rms_norm
fault: An infinity makes its whole row NaN.
input: [inf, 1, 1], at index 1
right: 0.0
seen: nan
"""

import torch
from torch.nn import functional

print(functional.rms_norm(torch.tensor([[torch.inf, 1, 1]], device="cuda"), [3], eps=1e-5)[0, 1].item())
