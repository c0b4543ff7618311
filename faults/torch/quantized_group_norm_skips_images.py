"""
kernel: quantized.group_norm, instance_norm
fault: For channels last, it computes no more images than a group has elements, and leaves the rest unwritten.
input: three equal images of two pixels; whether the result of each equals that of the first
right: [True, True, True]
seen: [True, True, False]
"""

import torch
from _quantized import codes

torch.set_num_threads(1)
x = codes([[[[0] * 16, [2] * 16]]] * 3).permute(0, 3, 1, 2)
y = torch.ops.quantized.instance_norm(x, None, None, 1e-5, 1.0, 10).int_repr()
print([each.equal(y[0]) for each in y])
