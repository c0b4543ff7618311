"""
kernel: Optimizer
fault: An int8 DequantizeLinear followed by a Transpose does not load.
input: [[1, 2], [3, 4]], scale 1
right: [1.0, 3.0, 2.0, 4.0]
seen: Fail
"""

import numpy as np
from _graph import run

graph = """
(int8[2, 2] x) => (float[2, 2] y) <float one = {1}, int8 zero = {0}> {
    real = DequantizeLinear(x, one, zero)
    y = Transpose<perm = [1, 0]>(real)
}
"""
print(run(graph, x=np.int8([[1, 2], [3, 4]])))
