"""
kernel: QLinearAdd
fault: A tiny output scale loses the output's zero point.
input: 128 + 128 with zero points 128 and scales 1; output scale 2^-21, zero point 100
right: [100]
seen: [96]
"""

import numpy as np
from _graph import run

graph = """
(uint8[1] a, uint8[1] b) => (uint8[1] y)
<float one = {1}, uint8 middle = {128}, float scale = {4.76837158203125e-7}, uint8 zero = {100}> {
    y = com.microsoft.QLinearAdd(a, one, middle, b, one, middle, scale, zero)
}
"""
print(run(graph, a=np.uint8([128]), b=np.uint8([128])))
