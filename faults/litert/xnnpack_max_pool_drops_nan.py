"""
kernel: XNNPACK: MAX_POOL_2D
fault: A NaN is dropped, or becomes -infinity.
input: [NaN, 1, 1, NaN], kernel 2, stride 2
right: [nan, nan]
seen: [-inf, 1.0]
"""

from _model import XNNPACK, nan, result, run, tensor, window

x = tensor([[[[nan], [1], [1], [nan]]]])
print(run(XNNPACK, "MAX_POOL_2D", [x], result([1, 1, 2, 1]), window("Pool2DOptions", 1, 2, strideW=2)))
