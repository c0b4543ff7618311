"""
kernel: interpolate
fault: A quantized NCHW image of one pixel gives its result in NHWC order.
input: two channels [1] and [2], to width 2
right: [[1, 1], [2, 2]]
seen: [[1, 2], [1, 2]]
"""

from _quantized import codes
from torch.nn import functional

print(functional.interpolate(codes([[[[1]], [[2]]]]), (1, 2)).int_repr()[0, :, 0].tolist())
