"""
kernel: XNNPACK: AVERAGE_POOL_2D; in float16 also convolutions, products, RELU and fused activations
fault: The clamp on the results turns NaN into its lower bound, which is -infinity without an activation.
input: the average of [1, NaN]
right: [nan]
seen: [-inf]
"""

from _model import XNNPACK, nan, result, run, tensor, window

x = tensor([[[[1], [nan]]]])
print(run(XNNPACK, "AVERAGE_POOL_2D", [x], result([1, 1, 1, 1]), window("Pool2DOptions", 1, 2)))
