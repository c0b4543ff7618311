"""
kernel: QLinearMatMul
fault: It dies on an inner size of 0 with a scale for each column of a stack.
input: Shapes [2, 1, 0] and [2, 0, 2], scales of shape [2, 1, 2]
right: [0, 0, 0, 0]
seen: SIGFPE
"""

import numpy as np
from _graph import run

graph = """
(uint8[2, 1, 0] a, int8[2, 0, 2] b) => (uint8[2, 1, 2] y)
<float one = {1}, uint8 zero = {0}, float[2, 1, 2] scales = {1, 1, 1, 1}, int8[2, 1, 2] zeros = {0, 0, 0, 0}> {
    y = QLinearMatMul(a, one, zero, b, scales, zeros, one, zero)
}
"""
print(run(graph, a=np.zeros((2, 1, 0), np.uint8), b=np.zeros((2, 0, 2), np.int8)))
