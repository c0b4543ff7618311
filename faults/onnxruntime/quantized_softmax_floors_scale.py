"""
kernel: QLinearSoftmax
fault: The reciprocal of the output's scale is rounded down.
input: One element, output scale 1 / 200.9
right: [201]
seen: [200]
"""

import numpy as np
from _graph import run

graph = """
(uint8[1, 1] x) => (uint8[1, 1] y) <float one = {1}, float scale = {0.0049776}, uint8 zero = {0}> {
    y = com.microsoft.QLinearSoftmax<axis = -1, opset = 13>(x, one, zero, scale, zero)
}
"""
print(run(graph, x=np.uint8([[0]])))
