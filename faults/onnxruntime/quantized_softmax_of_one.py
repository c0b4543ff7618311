"""
kernel: QLinearSoftmax
fault: A row of one element gives 0 at the usual output scale.
input: One element, output scale 1 / 256
right: [255]
seen: [0]
"""

import numpy as np
from _graph import run

graph = """
(uint8[1, 1] x) => (uint8[1, 1] y) <float one = {1}, float scale = {0.00390625}, uint8 zero = {0}> {
    y = com.microsoft.QLinearSoftmax<axis = -1, opset = 13>(x, one, zero, scale, zero)
}
"""
print(run(graph, x=np.uint8([[0]])))
