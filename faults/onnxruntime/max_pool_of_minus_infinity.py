"""
kernel: MaxPool
fault: A window of -infinity gives a finite value.
input: [-inf, -inf, -inf], kernel 2
right: [-inf, -inf]
seen: [-3.4028234663852886e+38, -3.4028234663852886e+38]
"""

import numpy as np
from _graph import run

graph = "(float[1, 1, 3] x) => (float[1, 1, 2] y) { y = MaxPool<kernel_shape = [2]>(x) }"
print(run(graph, x=np.full((1, 1, 3), -np.inf, np.float32)))
