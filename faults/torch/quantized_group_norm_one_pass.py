"""
kernel: quantized.group_norm, instance_norm
fault: For channels last and 512 pixels or more, the variance is taken in one pass in F32.
input: 512 pixels that alternate between 254 and 255, output scale 1/64, zero point 128
right: [64, 192]
seen: [0, 255]
"""

import torch
from _quantized import codes

torch.set_num_threads(1)
x = codes([[[[254, 254], [255, 255]] * 256]]).permute(0, 3, 1, 2)
y = torch.ops.quantized.group_norm(x, 2, None, None, 1e-5, 1 / 64, 128)
print(y.int_repr()[0, 0, 0, :2].tolist())
