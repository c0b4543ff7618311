"""
kernel: Optimizer
fault: A Transpose before MatMul is lost if the second operand is a vector.
input: [[1, 2], [3, 4]] transposed, by [1, 0]
right: [1.0, 2.0]
seen: [1.0, 3.0]
"""

import numpy as np
from _graph import run

graph = "(float[2, 2] a, float[2] b) => (float[2] y) { t = Transpose<perm = [1, 0]>(a) y = MatMul(t, b) }"
print(run(graph, a=np.float32([[1, 2], [3, 4]]), b=np.float32([1, 0])))
