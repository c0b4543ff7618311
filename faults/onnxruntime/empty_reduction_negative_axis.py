"""
kernel: Reductions, ArgMax, ArgMin
fault: A negative axis of an empty tensor is not reduced.
input: The shape of the sum over axis -1 of shape [0, 2]
right: (0,)
seen: (0, 2)
"""

import numpy as np
from _graph import session

graph = "(float[0, 2] x) => (float[n] y) <int64[1] axes = {-1}> { y = ReduceSum<keepdims = 0>(x, axes) }"
print(session(graph).run(None, {"x": np.zeros((0, 2), np.float32)})[0].shape)
