"""
kernel: ArgMax, ArgMin
fault: A NaN wins only in the first place. ONNX leaves this open; our contract does not.
input: Two rows of [1, NaN]
right: [1, 1]
seen: [0, 0]
"""

import numpy as np
from _graph import run

graph = "(float[2, 2] x) => (int64[2, 1] y) { y = ArgMax<axis = 1>(x) }"
print(run(graph, x=np.float32([[1, np.nan], [1, np.nan]])))
