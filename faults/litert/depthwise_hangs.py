"""
kernel: Optimized float DEPTHWISE_CONV_2D
fault: With more than 4,832 channels it never returns.
input: one pixel of 4,833 channels of 1, by weights of 1: the first result, within 2 seconds
right: 1.0
seen: SIGALRM
"""

import signal

from _model import OPTIMIZED, constant, result, run, tensor, window

ones = [[[[1] * 4833]]]
operands = [tensor(ones), constant(ones), constant([0] * 4833)]
options = window("DepthwiseConv2DOptions", depthMultiplier=1)
signal.alarm(2)
print(run(OPTIMIZED, "DEPTHWISE_CONV_2D", operands, result([1, 1, 1, 4833]), options)[0])
