"""
kernel: local_response_norm
fault: Squares of F16 are held in that type, and overflow.
input: 256 in F16, size 1, alpha 1, beta 0.5
right: 1.0
seen: 0.0
"""

import torch
from torch.nn import functional

x = torch.full([1, 1, 1, 1], 256, dtype=torch.float16, device="cuda")
print(functional.local_response_norm(x, 1, alpha=1, beta=0.5).item())
