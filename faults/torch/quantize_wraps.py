"""
kernel: quantize_per_tensor
fault: With a zero point of 128 or more, a value of 2^31 steps or more wraps to the least code. 2.13 lacks it.
input: 3e9, scale 1, zero point 128
right: 255
seen: 0
"""

import torch

print(torch.quantize_per_tensor(torch.tensor(3e9), 1.0, 128, torch.quint8).int_repr().item())
