"""
kernel: quantized.batch_norm
fault: An empty result has the input's scale and zero point, not those asked for.
input: shape [0, 1] with scale 1, output scale 0.5
right: 0.5
seen: 1.0
"""

import torch
from _quantized import codes

parameters = [torch.ones(1)] * 4
print(torch.ops.quantized.batch_norm(codes(torch.zeros(0, 1)), *parameters, 1e-5, 0.5, 0).q_scale())
