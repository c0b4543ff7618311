"""
kernel: ReduceMax, ReduceMin
fault: A NaN is kept or dropped according to its place.
input: [1, NaN]
right: [nan]
seen: [1.0]
"""

import numpy as np
from _graph import run

graph = "(float[2] x) => (float[1] y) { y = ReduceMax(x) }"
print(run(graph, x=np.float32([1, np.nan])))
