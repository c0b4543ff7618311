"""
kernel: Reference LOCAL_RESPONSE_NORMALIZATION
fault: The window lacks its last channel.
input: [1, 1], radius 1, bias 0, alpha and beta 1
right: [0.5, 0.5]
seen: [1.0, 0.5]
"""

from _model import REFERENCE, filled, result, run, tensor

options = filled("LocalResponseNormalizationOptions", radius=1, bias=0, alpha=1, beta=1)
print(run(REFERENCE, "LOCAL_RESPONSE_NORMALIZATION", [tensor([[[[1, 1]]]])], result([1, 1, 1, 2]), options))
