"""
kernel: quantized.conv2d, conv3d, conv_transpose2d, linear
fault: Without VNNI, pairs of uint8 x int8 products are added in 16 bits, with saturation.
input: 1x1 convolution of [255, 255] by [127, 127], scales 1, output scale 512
right: 127
seen: 64
"""

import torch
from _quantized import codes

weights = codes([[[[127]], [[127]]]], dtype=torch.qint8)
packed = torch.ops.quantized.conv2d_prepack(weights, None, [1, 1], [0, 0], [1, 1], 1)
print(torch.ops.quantized.conv2d(codes([[[[255]], [[255]]]]), packed, 512.0, 0).int_repr().item())
