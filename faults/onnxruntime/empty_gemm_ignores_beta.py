"""
kernel: Gemm
fault: With an inner size of 0, beta is ignored.
input: Shapes [1, 0] and [0, 1], c 2, beta 0.5
right: [1.0]
seen: [2.0]
"""

import numpy as np
from _graph import run

graph = "(float[1, 0] a, float[1] c) => (float[1, 1] y) { y = Gemm<beta = 0.5, transB = 1>(a, a, c) }"
print(run(graph, a=np.zeros((1, 0), np.float32), c=np.float32([2])))
