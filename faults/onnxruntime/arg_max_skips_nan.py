"""
kernel: ArgMax, ArgMin
fault: A NaN wins only in the first place. ONNX leaves this open; our contract does not.
input: [1, NaN]
right: [1]
seen: [0]
"""

import numpy as np
from _graph import run

graph = "(float[2] x) => (int64[1] y) { y = ArgMax(x) }"
print(run(graph, x=np.float32([1, np.nan])))
