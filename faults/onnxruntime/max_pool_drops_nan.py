"""
kernel: MaxPool
fault: A NaN may be dropped.
input: [NaN, 1, 1, NaN], kernel 2, stride 2
right: [nan, nan]
seen: [1.0, 1.0]
"""

import numpy as np
from _graph import run

graph = "(float[1, 1, 4] x) => (float[1, 1, 2] y) { y = MaxPool<kernel_shape = [2], strides = [2]>(x) }"
print(run(graph, x=np.float32([[[np.nan, 1, 1, np.nan]]])))
