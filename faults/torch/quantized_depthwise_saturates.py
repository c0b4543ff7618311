"""
kernel: quantized.conv2d
fault: FBGEMM's 3x3 depthwise kernel adds pairs of products in 16 bits, with saturation, even with VNNI.
input: 3x3 of 255 by 3x3 of code 127 with zero point 1, in 8 channels, output scale 2048
right: 141
seen: 79
"""

import torch
from _quantized import codes

weights = torch.quantize_per_tensor(torch.full([8, 1, 3, 3], 126.0), 1.0, 1, torch.qint8)
packed = torch.ops.quantized.conv2d_prepack(weights, None, [1, 1], [1, 1], [1, 1], 8)
print(torch.ops.quantized.conv2d(codes(torch.full([1, 8, 3, 3], 255)), packed, 2048.0, 0).int_repr()[0, 0, 1, 1].item())
