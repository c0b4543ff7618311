"""
kernel: quantized.prelu
fault: A positive value is multiplied by 1 as the slope's codes hold it, which is rounded or saturated.
input: 100, scales 1, with a slope of scale 0.3
right: 100
seen: 90
"""

import torch
from _quantized import codes

print(torch.ops.quantized.prelu(codes([100]), codes([1], 0.3), 1.0, 0).int_repr().item())
