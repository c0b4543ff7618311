"""
kernel: quantize_per_tensor
fault: Adding the zero point to a value of 2^31 steps or more can wrap to the other end. Not in 2.13.
input: 3e9, scale 1, zero point 128
right: 255
seen: 0
"""

import torch

print(torch.quantize_per_tensor(torch.tensor(3e9), 1.0, 128, torch.quint8).int_repr().item())
