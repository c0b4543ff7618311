"""
kernel: Min, Max, Clip, Sign, ReduceMin, ReduceMax
fault: The vector comparison of int64 takes the low half as signed.
input: The sign of four values of 2^31
right: [1, 1, 1, 1]
seen: [-1, -1, -1, -1]
"""

import numpy as np
from _graph import run

graph = "(int64[4] x) => (int64[4] y) { y = Sign(x) }"
print(run(graph, x=np.int64([2**31] * 4)))
