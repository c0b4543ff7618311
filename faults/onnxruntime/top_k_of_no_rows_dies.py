"""
kernel: TopK
fault: It dies on a tensor with no rows.
input: Shape [0, 2], k 1
right: []
seen: SIGFPE
"""

import numpy as np
from _graph import run

graph = "(float[0, 2] x) => (float[0, 1] y, int64[0, 1] index) <int64[1] k = {1}> { y, index = TopK(x, k) }"
print(run(graph, x=np.zeros((0, 2), np.float32)))
