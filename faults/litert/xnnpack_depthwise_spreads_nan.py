"""
kernel: XNNPACK: DEPTHWISE_CONV_2D
fault: A NaN or an infinity spoils windows that do not hold it.
input: [1, NaN] by a 1x1 weight of 1
right: [1.0, nan]
seen: [nan, nan]
"""

from _model import XNNPACK, constant, nan, result, run, tensor, window

operands = [tensor([[[[1], [nan]]]]), constant([[[[1]]]]), constant([0])]
options = window("DepthwiseConv2DOptions", depthMultiplier=1)
print(run(XNNPACK, "DEPTHWISE_CONV_2D", operands, result([1, 1, 2, 1]), options))
