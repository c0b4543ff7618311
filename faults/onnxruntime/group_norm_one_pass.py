"""
kernel: GroupNormalization
fault: The variance is the mean of squares less the square of the mean.
input: [10000, 10001] in one group
right: [-1.0, 1.0]
seen: [-158.1, 158.1]
"""

import numpy as np
from _graph import run

graph = """
(float[1, 1, 2] x) => (float[1, 1, 2] y) <float[1] scale = {1}, float[1] bias = {0}> {
    y = GroupNormalization<num_groups = 1>(x, scale, bias)
}
"""
print(np.round(run(graph, x=np.float32([[[10000, 10001]]])), 1).tolist())
