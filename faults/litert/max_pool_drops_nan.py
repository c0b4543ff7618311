"""
kernel: MAX_POOL_2D
fault: A NaN is dropped.
input: [NaN, 1, 1, NaN], kernel 2, stride 2
right: [nan, nan]
seen: [1.0, 1.0]
"""

from _model import REFERENCE, nan, result, run, tensor, window

x = tensor([[[[nan], [1], [1], [nan]]]])
print(run(REFERENCE, "MAX_POOL_2D", [x], result([1, 1, 2, 1]), window("Pool2DOptions", 1, 2, strideW=2)))
