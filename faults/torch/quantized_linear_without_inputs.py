"""
kernel: quantized.linear
fault: An inner size of 0 leaves the output unwritten.
input: shapes [1, 0] and [16, 0], bias 7; whether the result is the bias
right: True
seen: False
"""

import torch
from _quantized import codes

packed = torch.ops.quantized.linear_prepack(codes(torch.zeros(16, 0), dtype=torch.qint8), torch.full([16], 7.0))
print(torch.ops.quantized.linear(codes(torch.zeros(1, 0)), packed, 1.0, 0).int_repr().eq(7).all().item())
