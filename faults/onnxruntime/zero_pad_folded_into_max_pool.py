"""
kernel: Optimizer
fault: A Pad of zeros is folded into the MaxPool behind it, which ignores padding.
input: [-1] padded with one zero, kernel 2
right: [0.0]
seen: [-1.0]
"""

import numpy as np
from _graph import run

graph = """
(float[1, 1, 1, 1] x) => (float[1, 1, 1, 1] y) <int64[8] pads = {0, 0, 0, 0, 0, 0, 0, 1}> {
    padded = Pad(x, pads)
    y = MaxPool<kernel_shape = [1, 2]>(padded)
}
"""
print(run(graph, x=np.float32([[[[-1]]]])))
