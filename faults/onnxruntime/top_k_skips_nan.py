"""
kernel: TopK
fault: A NaN has no place in the order. ONNX leaves this open; our contract does not.
input: [1, NaN, 2], k 1
right: [nan]
seen: [2.0]
"""

import numpy as np
from _graph import run

graph = "(float[3] x) => (float[1] y, int64[1] index) <int64[1] k = {1}> { y, index = TopK(x, k) }"
print(run(graph, x=np.float32([1, np.nan, 2])))
