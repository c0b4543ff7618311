"""
kernel: gelu
fault: With AVX-512, oneDNN's kernel gives NaN for infinity.
input: [inf, inf, inf]
right: inf
seen: nan
"""

import torch
from torch.nn import functional

print(functional.gelu(torch.full([3], torch.inf))[0].item())
