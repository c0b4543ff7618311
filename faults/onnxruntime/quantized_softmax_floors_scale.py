"""
kernel: QLinearSoftmax
fault: The reciprocal of the output's scale is rounded down.
input: [255, 0], scale 1, output scale 1 / 200.9
right: [201, 0]
seen: [200, 0]
"""

import numpy as np
from _graph import run

graph = """
(uint8[1, 2] x) => (uint8[1, 2] y) <float one = {1}, float scale = {0.0049776}, uint8 zero = {0}> {
    y = com.microsoft.QLinearSoftmax<axis = -1, opset = 13>(x, one, zero, scale, zero)
}
"""
print(run(graph, x=np.uint8([[255, 0]])))
