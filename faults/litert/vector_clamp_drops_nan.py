"""
kernel: Optimized DEPTHWISE_CONV_2D, CONV_3D
fault: The clamp on the results turns NaN into the largest float.
input: CONV_3D of [NaN] by a weight of 1, bias 0
right: [nan]
seen: [3.4028235e+38]
"""

from _model import OPTIMIZED, constant, nan, result, run, tensor, window

operands = [tensor([[[[[nan]]]]]), constant([[[[[1]]]]]), constant([0])]
print(run(OPTIMIZED, "CONV_3D", operands, result([1] * 5), window("Conv3DOptions", strideD=1)))
