"""
kernel: GroupNormalization
fault: An empty batch fails.
input: Shape [0, 1, 2]
right: []
seen: Fail
"""

import numpy as np
from _graph import run

graph = """
(float[0, 1, 2] x) => (float[0, 1, 2] y) <float[1] scale = {1}, float[1] bias = {0}> {
    y = GroupNormalization<num_groups = 1>(x, scale, bias)
}
"""
print(run(graph, x=np.zeros((0, 1, 2), np.float32)))
