"""
kernel: XNNPACK: CONV_2D, DEPTHWISE_CONV_2D, TRANSPOSE_CONV, FULLY_CONNECTED
fault: The delegate takes a multiplier of 256 or more, and then the model does not load.
input: FULLY_CONNECTED of int8 [1] by [1], scales 1, output scale 1/256
right: [127]
seen: RuntimeError
"""

from _model import XNNPACK, constant, result, run, tensor

x, weights = tensor([[1]], "int8", 1), constant([[1]], "int8", 1)
print(run(XNNPACK, "FULLY_CONNECTED", [x, weights, None], result([1, 1], "int8", 1 / 256)))
