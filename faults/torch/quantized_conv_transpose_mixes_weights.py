"""
kernel: quantized.conv_transpose2d
fault: oneDNN, which gets symmetric weights on a CPU with VNNI, reads them in the wrong order.
input: channels [1, 0] by the 1x1 weights [[1, 2, 5], [3, 4, 6]]
right: [1, 2, 5]
seen: [1, 4, 3]
"""

import torch
from _quantized import codes

torch.backends.quantized.engine = "onednn"
weights = codes([[1, 2, 5], [3, 4, 6]], dtype=torch.qint8).view(2, 3, 1, 1)
packed = torch.ops.quantized.conv_transpose2d_prepack(weights, None, [1, 1], [0, 0], [0, 0], [1, 1], 1)
print(torch.ops.quantized.conv_transpose2d(codes([[[[1]], [[0]]]]), packed, 1.0, 0).int_repr().flatten().tolist())
