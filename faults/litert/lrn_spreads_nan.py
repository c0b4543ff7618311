"""
kernel: Optimized LOCAL_RESPONSE_NORMALIZATION
fault: A NaN or an infinity spoils every later channel.
input: [NaN, 1, 1], radius 0, bias, alpha and beta 1
right: [nan, 0.5, 0.5]
seen: [nan, nan, nan]
"""

from _model import OPTIMIZED, filled, nan, result, run, tensor

options = filled("LocalResponseNormalizationOptions", radius=0, bias=1, alpha=1, beta=1)
print(run(OPTIMIZED, "LOCAL_RESPONSE_NORMALIZATION", [tensor([[[[nan, 1, 1]]]])], result([1, 1, 1, 3]), options))
