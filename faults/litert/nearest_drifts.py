"""
kernel: Optimized 8-bit RESIZE_NEAREST_NEIGHBOR
fault: The ratio of the sizes has 16 fraction bits and is rounded up, so a long row drifts.
input: uint8 [0, 1] to width 1,000, asymmetric: how many are 0
right: 500
seen: 497
"""

from _model import OPTIMIZED, constant, filled, result, run, tensor

operands = [tensor([[[[0], [1]]]], "uint8", 1), constant([1, 1000], "int32")]
out, options = result([1, 1, 1000, 1], "uint8", 1), filled("ResizeNearestNeighborOptions")
print(run(OPTIMIZED, "RESIZE_NEAREST_NEIGHBOR", operands, out, options).count(0))
